#!/usr/bin/env python3
"""Compares the images that `inspect` lists with those of `cuobjdump -lelf -lptx`, file by file.

usage: agreement.py JETSON_DOCTOR CUOBJDUMP INPUT...

An INPUT is a binary, a wheel or a directory. Use cuobjdump 12: version 13 refuses JetPack 5's code.
Images embedded among a file's data are left out, as cuobjdump does not look there.
"""

import json
import re
import subprocess
import sys
import tempfile
import zipfile
from collections import Counter
from pathlib import Path


def run_command(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def list_with_cuobjdump(cuobjdump: str, path: str) -> Counter[str]:
    """Counts by target. cuobjdump's names may lack an `f`, or add an `a` to a target too old to have one."""
    listing = run_command(cuobjdump, "-all", "-lelf", "-lptx", path)
    names = re.findall(r"sm_([1-8]\d(?!\d)|\d+a?)[af]?\.(cubin|ptx)$", listing, re.M)
    return Counter(f"{'sm' if kind == 'cubin' else 'compute'}_{target}" for target, kind in names)


def compare_listings(doctor: str, cuobjdump: str, named: str) -> bool:
    report = json.loads(run_command(doctor, "inspect", named, "--sm=90", "--driver=13.0", "--format=json"))["reports"][0]
    files = report["facts"]["binary.files"]
    images = differing = 0
    for file in files:
        ours: Counter[str] = Counter()
        for image in file["gpu_code"]:
            if not image["code"].startswith("lto"):
                ours[image["code"].removesuffix("f")] += image["count"] - image["embedded"]
        with tempfile.TemporaryDirectory() as directory:
            path = file["path"]
            if named.endswith(".whl"):
                path = zipfile.ZipFile(named).extract(path.removeprefix(f"{named}/"), directory)
            theirs = list_with_cuobjdump(cuobjdump, path)
        images += theirs.total()
        if ours != theirs:
            differing += 1
            print(f"  {file['path']}: only inspect {dict(ours - theirs)}, only cuobjdump {dict(theirs - ours)}")
    print(f"{Path(named).name}: {len(files)} files, {images} images, {differing} files differ")
    return differing == 0


if __name__ == "__main__":
    sys.exit(not all([compare_listings(sys.argv[1], sys.argv[2], named) for named in sys.argv[3:]]))
