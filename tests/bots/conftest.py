from tests.bots.orchard import orchard

__all__ = ["orchard"]
