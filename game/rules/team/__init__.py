"""Problems that one to four players solve together, on one button each."""
