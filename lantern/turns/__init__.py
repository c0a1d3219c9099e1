"""Who has the floor: whether speech is for Lantern, and whether it is finished."""
