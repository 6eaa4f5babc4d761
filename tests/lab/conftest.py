from tests.bots.orchard import orchard
from tests.lab.larder import larder

__all__ = ["larder", "orchard"]
