#!/bin/sh
set -e

# Install here whatever else your students may use, such as python3-numpy, default-jdk-headless or g++.
if ! command -v python3 > /dev/null; then
    apt-get update
    apt-get install --yes python3
fi

install -m 755 /autograder/source/masmorra /usr/local/bin/masmorra
if ! /usr/local/bin/masmorra wumpus mark --help > /dev/null; then
    echo "This masmorra does not run here. Choose a newer base image, or make the archive again with --program." >&2
    exit 1
fi
