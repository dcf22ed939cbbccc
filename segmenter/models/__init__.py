"""What every kind of model shares, and in the folders below, the kinds."""
