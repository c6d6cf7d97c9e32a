"""Hands the description and requirements in settings.ini to setuptools; the rest is in pyproject.toml."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

config = ConfigParser(default_section="shared")
config.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")

setup(
    description=config["DEFAULT"]["description"],
    install_requires=config["DEFAULT"]["requirements"].split(),
    extras_require={name: packages.split() for name, packages in config["extras"].items()},
)
