"""The entry point of `setref` and `python -m setref`."""

import gc
import sys
from typing import NoReturn


def main() -> NoReturn:
    # A command is over in a fraction of a second. The garbage collector would spend a quarter of
    # that scanning modules that are all still in use, during the imports and again at exit.
    gc.disable()
    from setref.cli.main import run

    code = run(sys.argv[1:])
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    main()
