# Whatever is introduced as one of these is a place, and not a person.
[
  abbey, alley, apartment, asylum, avenue, bakery, bank, bar, barge, barn, base, bay, beach, boat, brewery,
  bridge, building, bunker, cabin, cafe, camp, canal, cannery, casino, castle, cathedral, cave, cemetery,
  chapel, church, cinema, city, clinic, club, college, colony, convent, cottage, country, county, depot,
  diner, district, dock, estate, factory, farm, ferry, forest, fort, foundry, gallery, garage, graveyard,
  hall, hamlet, harbour, hideout, hill, home, hospital, hostel, hotel, house, inn, island, jail, kingdom,
  lab, lake, lane, laundry, library, lighthouse, manor, mansion, market, marsh, mill, mine, monastery, moor,
  morgue, motel, mountain, museum, neighbourhood, nightclub, office, orphanage, palace, park, pier, place,
  plant, port, prison, pub, quarry, quarter, reservoir, restaurant, river, road, room, sanatorium, school,
  ship, shop, square, station, store, street, swamp, tavern, temple, theatre, tower, town, tunnel,
  university, valley, village, ward, warehouse, wood,
]
