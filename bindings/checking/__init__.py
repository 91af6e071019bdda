"""The code of `bindings/check`."""
