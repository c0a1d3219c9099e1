# Whatever is introduced as one of these is a place, and not a person.
[
  abbey, alley, apartment, asylum, avenue, bank, bar, barn, base, bay, beach, boat, bridge, building, cabin,
  cafe, camp, canal, casino, castle, cathedral, cave, cemetery, chapel, church, cinema, city, clinic, club,
  college, cottage, country, county, diner, district, dock, estate, factory, farm, ferry, forest, fort, gallery,
  garage, graveyard, hall, hamlet, harbour, hideout, hill, home, hospital, hostel, hotel, house, inn, island,
  jail, lab, lake, lane, library, lighthouse, manor, mansion, market, marsh, mill, mine, monastery, moor, morgue,
  motel, mountain, museum, neighbourhood, nightclub, office, orphanage, palace, park, pier, place, port, prison,
  pub, quarry, quarter, reservoir, restaurant, river, road, room, school, ship, shop, square, station, store,
  street, swamp, tavern, temple, theatre, tower, town, tunnel, university, valley, village, ward, warehouse, wood,
]
