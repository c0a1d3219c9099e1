no_characters: There are no characters yet.
unknown_character: I know nobody called {name}. Who do you mean?
