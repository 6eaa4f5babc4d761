"""`python -m westmarch` is the `westmarch` command."""

from westmarch.cli import main

if __name__ == "__main__":
    main()
