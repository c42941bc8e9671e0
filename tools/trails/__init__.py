"""Long runs that measure the trails which the workshop makes."""
