# Characters for a table that wants to begin at once. The names are chosen to sound unlike each other.
- {name: Marian, profession: librarian, loved_ones: [Oscar, Judith, Felix]}
- {name: Conrad, profession: surveyor, loved_ones: [Beatrice, Hugo, Lydia]}
- {name: Imogen, profession: pharmacist, loved_ones: [Rupert, Sylvia, Dexter]}
- {name: Tobias, profession: taxi driver, loved_ones: [Agatha, Vincent, Nora]}
- {name: Priscilla, profession: photographer, loved_ones: [Malcolm, Esther, Barnaby]}
- {name: Gideon, profession: teacher, loved_ones: [Camilla, Howard, Ruby]}
