# Plain respellings, for the voice alone.
Morales: muh ralz
