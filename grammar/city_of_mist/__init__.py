"""City of Mist, a game by Son of Oak Game Studio, in Lantern's own words."""
