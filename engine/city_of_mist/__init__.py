"""The rules of City of Mist, in four parts: creation, moves, growth and the MC."""
