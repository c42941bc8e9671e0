"""Pictures of the stories, for looking at their staging without playing them."""
