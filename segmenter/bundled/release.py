"""The release, which each model that it trains records."""

__version__ = "0.2.0"
