"""Install micromamba from conda-forge into the folder given as the argument."""

import asyncio
import os
import sys

import rattler


async def fetch(prefix: str) -> None:
    records = await rattler.solve(["conda-forge"], ["micromamba"], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, target_prefix=prefix, show_progress=False)


asyncio.run(fetch(sys.argv[1]))
os._exit(0)  # rattler's threads can outlive the interpreter and crash its shutdown
