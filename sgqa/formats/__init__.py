"""The only code that knows outside files."""
