# Plain respellings, for the voice alone.
Malkuth: Mahl kooth
Hod: Hoad
Yesod: Yeh sode
Netzah: Net sah
Tiphereth: Tiff eh reth
Geburah: Gheh boo rah
Chesed: Hess ed
Binah: Bee nah
Daat: Dah aht
Chochmah: Hock mah
Kether: Keh tair
