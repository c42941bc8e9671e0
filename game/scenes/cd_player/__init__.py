"""The CD player, and the booth where a family records its own stories."""
