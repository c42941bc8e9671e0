"""The rules of Search for the Lost City."""
