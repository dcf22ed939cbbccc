"""The trained models that come with the package, their catalogue and their notices."""
