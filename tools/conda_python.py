"""`python -m tools.conda_python VERSION FOLDER` installs conda-forge's build of a Python, for any system."""

import asyncio
from pathlib import Path

import rattler
from rattler import Subdir

from game.arguments import Parser


def install_python(version: str, folder: Path, system: Subdir) -> None:
    async def install() -> None:
        wanted = [f"python {version}.* *_cp{version.replace('.', '')}"]  # not the free-threaded build
        packages = await rattler.solve(
            ["conda-forge"],
            wanted,
            platforms=[system, "noarch"],
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(packages, folder, platform=system, show_progress=False)

    asyncio.run(install())


def main() -> None:
    parser = Parser(prog="python -m tools.conda_python", description=__doc__)
    parser.add_argument("version", choices=["3.14", "3.15"])
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    install_python(args.version, args.folder.absolute(), Subdir.current())


if __name__ == "__main__":
    main()
