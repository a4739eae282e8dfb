# What the question generator and the solver know about words. A file of your own, laid out alike, adds to it.
# Model-written. Regular plurals and verb forms need no entry. wordnet.yaml covers the nouns that are not here.

# The generator asks about a category as "What <called> is ...?". `within` names a wider one.
# "person" is asked with "Who", and "place" with "Which place is it?".
categories:
  person:
    called: [person]
    members: [person, people, man, woman, boy, girl, child, children, guy, lady, baby, toddler, gentleman,
      player, skier, surfer, snowboarder, skateboarder, skater, batter, catcher, umpire, pitcher, spectator,
      driver, passenger, pedestrian, cyclist, biker, worker, chef, couple, crowd, family, mother, father,
      soccer player, policeman, officer, athlete, customer, student, teenager, jockey, pilot, audience, team]
  animal:
    called: [animal]
    members: [dog, cat, horse, cow, sheep, bird, elephant, giraffe, zebra, bear, goat, bull, duck, lamb, calf,
      puppy, kitten, pigeon, seagull, goose, geese, swan, eagle, owl, parrot, deer, donkey, pony, monkey, pig,
      polar bear, antelope, ostrich, rhino, lion, flamingo, butterfly, bison, camel, penguin, rabbit]
  furniture:
    called: [piece of furniture, item of furniture, furniture]
    members: [table, chair, bed, couch, sofa, desk, shelf, shelves, cabinet, drawer, dresser, nightstand,
      coffee table, bookshelf, bookcase, cupboard, armchair, ottoman, closet, dining table, side table,
      end table, office chair, computer desk, tv stand, entertainment center, bar stool, wardrobe]
  vehicle:
    called: [vehicle]
    members: [car, bus, truck, train, van, suv, taxi, motorcycle, motorbike, bike, bicycle, scooter, trailer,
      locomotive, fire truck, wagon, carriage, cart, tractor, jeep, minivan, sedan, ambulance, school bus]
  aircraft:
    called: [aircraft]
    within: vehicle
    members: [airplane, plane, jet, helicopter]
  watercraft:
    called: [watercraft]
    within: vehicle
    members: [boat, ship, sailboat, canoe, yacht]
  clothing:
    called: [item of clothing, clothing item, clothing]
    members: [shirt, t-shirt, pants, jeans, shorts, jacket, coat, sweater, sweatshirt, dress, skirt, suit,
      vest, hat, cap, glove, sock, scarf, uniform, jersey, blouse, tank top, wetsuit, apron, robe, gown,
      trousers, dress shirt, polo shirt, snow pants, swimsuit, bikini, outfit, baseball cap, cowboy hat, blazer]
  footwear:
    called: [footwear]
    members: [shoe, boot, sneaker, sandal, flip flop, tennis shoe, cleat]
  accessory:
    called: [accessory]
    members: [glasses, eye glasses, sunglasses, goggles, helmet, tie, watch, necklace, bracelet, earring,
      ring, belt, umbrella, wristband, headband, mask]
  bag:
    called: [bag]
    members: [backpack, purse, handbag, suitcase, luggage, briefcase, shopping bag, trash bag]
  device:
    called: [device]
    members: [laptop, computer, keyboard, monitor, screen, television, tv, phone, cell phone, telephone,
      computer mouse, remote control, controller, wii controller, camera, speaker, printer, headphones,
      tablet, microphone, radio, dvd player, calculator, charger, hair dryer, router, projector]
  appliance:
    called: [appliance]
    members: [refrigerator, stove, oven, microwave, dishwasher, toaster, blender, coffee maker, radiator,
      toaster oven, gas stove, washing machine, mixer, air conditioner]
  food:
    called: [food]
    members: [cheese, rice, pasta, salad, soup, egg, sauce, noodles, cereal, chocolate, butter, nut, chips,
      ketchup, mustard, oatmeal, shrimp, fish, tofu, frosting, icing, cream, sprinkles]
  fruit:
    called: [fruit]
    within: food
    members: [banana, apple, orange, strawberry, lemon, lime, grape, pear, pineapple, berry, blueberry,
      raspberry, cherry, watermelon, melon, peach, kiwi, mango, grapefruit, coconut, raisin]
  vegetable:
    called: [vegetable]
    within: food
    members: [broccoli, carrot, tomato, onion, pepper, lettuce, potato, cucumber, spinach, olive, mushroom,
      pea, bean, corn, celery, cabbage, pickle, asparagus, cauliflower, squash, zucchini, pumpkin, garlic,
      parsley, radish]
  meat:
    called: [meat]
    within: food
    members: [chicken, bacon, sausage, ham, beef, steak, pepperoni, pork, turkey, meatball, chicken breast]
  fast food:
    called: [fast food]
    within: food
    members: [pizza, hot dog, sandwich, fries, burger, hamburger, pizza slice]
  baked good:
    called: [baked good]
    within: food
    members: [bread, donut, bun, cookie, muffin, pastry, bagel, toast, biscuit, cracker, croissant, roll]
  dessert:
    called: [dessert]
    within: food
    members: [cake, cupcake, ice cream, pie, brownie, cheesecake]
  drink:
    called: [drink, beverage]
    members: [wine, beer, coffee, juice, milk, soda, tea, champagne]
  cooking utensil:
    called: [cooking utensil]
    members: [pan, pot, cutting board, spatula, kettle, tea pot, tea kettle, skillet, tongs, ladle]
  tableware:
    called: [tableware]
    members: [plate, bowl, cup, mug, glass, wine glass, fork, knife, knives, spoon, napkin, tray, saucer,
      bottle, jar, coffee cup, placemat, tablecloth]
  toy:
    called: [toy]
    members: [teddy bear, doll, kite, balloon, stuffed animal, stuffed bear]
  sports equipment:
    called: [sports equipment]
    members: [racket, ball, tennis ball, baseball, soccer ball, bat, baseball bat, frisbee, skateboard,
      surfboard, snowboard, ski]
  furnishing:
    called: [furnishing]
    members: [lamp, mirror, pillow, blanket, curtain, rug, carpet, vase, clock, picture, painting, towel,
      candle, book, basket, box, sink, toilet, bathtub, window, door, trash can]
  street fixture:
    called: [street fixture]
    members: [bench, fence, flag, fire hydrant, traffic light, street light, street sign, stop sign,
      parking meter, cone, pole, sign]
  place:
    called: [place]
    members: [beach, field, street, road, sidewalk, park, ocean, lake, river, pond, forest, city, airport,
      runway, zoo, yard, parking lot, shore, pasture, skate park, station, train station, restaurant, store,
      market, harbor, stadium, garden, highway, pavement, path, walkway, farm, desert, meadow, plain]
  room:
    called: [room]
    members: [kitchen, bathroom, bedroom, living room, office, dining room, classroom, hallway]

# More of what is a sort of what, for the solver. A word may be listed under several, and sorts of sorts count.
includes:
  organization: [company, corporation, firm, agency]
  person: [adult, child, worker, relative, athlete, visitor, guest, patient, client, shopper, tourist, owner, user,
    friend, neighbor, resident, tenant, student, pupil, hiker, camper, climber, swimmer, diver, rider, runner, jogger,
    traveler, commuter, reader, host, bride, groom, king, queen, prince, princess, knight, wizard, pirate, diner,
    member, leader, volunteer, bystander, witness, suspect, customer, passenger, pedestrian, spectator, human being,
    cyclist, skier, surfer, skater, attendee, trainee, apprentice, intern, newborn, senior]
  adult: [man, woman]
  man: [gentleman, father, grandfather, husband, groom, policeman, fisherman, businessman, fireman, uncle]
  woman: [mother, grandmother, wife, bride, waitress, actress, businesswoman, policewoman, aunt]
  child: [boy, girl, baby, toddler, infant, schoolboy, schoolgirl]
  relative: [parent, son, daughter, sibling, grandparent, uncle, aunt, cousin, husband, wife, nephew, niece]
  parent: [mother, father]
  sibling: [brother, sister]
  grandparent: [grandmother, grandfather]
  worker: [doctor, nurse, teacher, engineer, technician, scientist, manager, farmer, chef, baker, butcher, barista,
    bartender, waiter, waitress, cashier, clerk, operator, mechanic, carpenter, plumber, electrician, welder, painter,
    builder, foreman, supervisor, inspector, driver, pilot, captain, sailor, fisherman, guard, officer, firefighter,
    soldier, librarian, gardener, keeper, zookeeper, janitor, cleaner, receptionist, secretary, assistant, accountant,
    analyst, designer, developer, programmer, architect, lawyer, judge, director, executive, vendor, shopkeeper,
    courier, porter, picker, packer, ranger, lifeguard, coach, referee, umpire, musician, artist, actor, dancer,
    photographer, reporter, pharmacist, paramedic, therapist, astronaut, attendant, conductor, curator, guide,
    administrator, admin, recruiter, consultant, tester, miner, tailor, barber, florist, salesperson, intern, lead, vet,
    dentist, researcher, agent, dispatcher, machinist, surveyor, beekeeper, potter, stylist, specialist, groomer,
    belayer]
  executive: [ceo, cto, cfo, coo, cio, president, vice president, vp, founder, chief]
  doctor: [surgeon, anesthetist, anesthesiologist, radiologist, pediatrician, cardiologist]
  teacher: [professor, lecturer, instructor, tutor]
  scientist: [chemist, biologist, physicist, geologist, astronomer, postdoc]
  musician: [singer, guitarist, drummer, pianist, violinist, cellist, bassist, trumpeter, saxophonist, flutist, dj]
  athlete: [player]
  player: [goalkeeper, striker, defender, midfielder, batter, catcher, quarterback]
  animal: [mammal, bird, fish, reptile, amphibian, insect, crustacean, pet, livestock, spider, snail, worm, octopus,
    squid, jellyfish, starfish, scorpion, clam, oyster, mussel, dinosaur]
  mammal: [dog, cat, horse, cattle, sheep, goat, pig, elephant, giraffe, zebra, bear, deer, donkey, primate, antelope,
    rhino, hippo, lion, tiger, leopard, cheetah, bison, camel, llama, alpaca, rabbit, rodent, fox, wolf, otter, seal,
    sea lion, whale, dolphin, kangaroo, koala, panda, hedgehog, raccoon, moose, meerkat, badger, cub, gazelle]
  primate: [monkey, gorilla, chimpanzee, orangutan, lemur, baboon]
  rodent: [rat, hamster, squirrel, guinea pig, beaver, chipmunk, gerbil]
  pet: [dog, cat, hamster, guinea pig, rabbit, goldfish, parrot]
  livestock: [cattle, sheep, goat, pig, horse, donkey, poultry]
  cattle: [cow, bull, calf, ox]
  dog: [puppy, poodle, labrador, terrier, beagle, retriever, collie, bulldog, husky, spaniel, dachshund, sheepdog]
  cat: [kitten, tabby]
  horse: [pony, foal, mare, stallion]
  sheep: [lamb, ewe, ram]
  pig: [piglet]
  bird: [poultry, duck, goose, swan, pigeon, dove, seagull, eagle, hawk, falcon, owl, parrot, ostrich, flamingo,
    penguin, sparrow, robin, crow, raven, heron, pelican, peacock, woodpecker, finch, toucan, macaw, puffin, stork,
    magpie, canary, swallow, budgie]
  poultry: [chicken, turkey, duck, goose]
  chicken: [hen, rooster, chick]
  duck: [duckling, mallard]
  fish: [goldfish, salmon, trout, tuna, cod, shark, clownfish, angelfish, carp, koi, eel, stingray, guppy, tetra,
    catfish, mackerel, sardine, seahorse, pufferfish]
  reptile: [snake, lizard, turtle, tortoise, crocodile, alligator]
  snake: [python, cobra, viper, boa]
  lizard: [iguana, gecko, chameleon]
  amphibian: [frog, toad, newt, salamander]
  insect: [bee, butterfly, ant, beetle, ladybug, dragonfly, moth, wasp, fly, mosquito, grasshopper, caterpillar]
  crustacean: [crab, lobster, shrimp]
  plant: [tree, flower, bush, grass, fern, cactus, herb, vine, ivy, moss, weed, seedling, succulent, bamboo, reed,
    seaweed, kelp, houseplant, hedge, wheat]
  tree: [oak, pine, maple, birch, willow, palm, elm, fir, spruce, cedar, beech, sapling, cypress, redwood]
  flower: [rose, tulip, daisy, sunflower, lily, orchid, daffodil, poppy, lavender, violet, carnation, marigold, peony,
    iris, lotus, hydrangea, dandelion, geranium]
  herb: [basil, parsley, mint, rosemary, thyme, oregano, cilantro, sage, dill]
  furniture: [seat, table, bed, cabinet, shelf, workbench, sideboard, lectern, filing cabinet, lounger, hammock, futon,
    beanbag, coat rack, podium, locker]
  seat: [chair, stool, bench, couch, sofa, pew]
  chair: [armchair, recliner, deckchair, highchair]
  bed: [crib, cot, bunk]
  vehicle: [car, truck, bus, tram, forklift, excavator, bulldozer, rover, snowmobile, camper van, caravan, fire engine,
    rv, cement mixer]
  car: [taxi, sedan, suv, jeep, hatchback, convertible, limousine, coupe, minivan]
  truck: [pickup, fire engine]
  aircraft: [drone, glider, airliner, airship]
  airplane: [jet, airliner]
  boat: [sailboat, canoe, kayak, yacht, ferry, tugboat, dinghy, rowboat, raft, barge, trawler, speedboat, lifeboat,
    gondola, jet ski, catamaran]
  ship: [ferry, tanker, freighter, submarine]
  clothing: [footwear, hat, coat, hoodie, cardigan, overalls, scrubs, leggings, pajamas, mitten, tie, cape, cloak,
    tuxedo, costume, coveralls, poncho, kimono, spacesuit, tracksuit, helmet, belt, safety vest]
  shirt: [t-shirt, blouse]
  pants: [jeans, leggings]
  coat: [raincoat, overcoat, parka]
  jacket: [blazer, anorak, windbreaker]
  hat: [cap, beanie, beret, fedora, sombrero, bonnet, hard hat]
  headwear: [hat, helmet, crown, turban, headband, veil, tiara, hairnet]
  shoe: [sneaker, sandal, boot, slipper, loafer, cleat, clog, skate]
  glasses: [sunglasses]
  eyewear: [glasses, goggles]
  jewelry: [necklace, bracelet, earring, ring, brooch, pendant]
  protective equipment: [helmet, hard hat, goggles, safety glasses, glove, mask, safety vest, respirator, face shield]
  luggage: [suitcase, backpack, duffel bag, briefcase]
  bag: [tote, satchel, sack, pouch]
  device: [computer, phone, sensor, scanner, modem, network switch, smartwatch, console, webcam, thermostat, firewall,
    access point, e-reader, walkie talkie, headset, amplifier, earbuds, detector, mouse, led, motor, microcontroller,
    electronic device, electrical device, electronic equipment, machine, ups, ipad, kindle, drone, gps]
  computer: [laptop, desktop, server, workstation]
  phone: [smartphone, cell phone, iphone]
  screen: [monitor, television]
  camera: [webcam, camcorder]
  appliance: [freezer, kettle, dryer, vacuum cleaner, coffee machine, espresso machine, heater, cooker, fryer, fan]
  medical staff: [doctor, nurse, paramedic]
  fixture: [hood]
  float: [buoy]
  machine: [computer, lathe, robot, centrifuge, pump, generator, compressor, treadmill, printer, mill, ventilator,
    forklift, excavator, crane, conveyor belt, conveyor]
  tool: [hammer, screwdriver, wrench, saw, drill, pliers, chisel, clamp, vise, mallet, axe, shovel, spade, rake, hoe,
    trowel, shears, scissors, crowbar, tape measure, sander, grinder, soldering iron, pitchfork, spirit level, caliper,
    pickaxe, paintbrush, jack, scalpel, forceps, tweezers, pruner, ratchet, blowtorch, power tool, watering can, knife,
    jackhammer, nail gun, multimeter, broom, hex key, allen key, secateurs]
  saw: [chainsaw, hacksaw, handsaw, jigsaw]
  fastener: [bolt, screw, nail, rivet]
  instrument: [musical instrument, microscope, telescope, thermometer, stethoscope, scalpel, forceps, oscilloscope,
    spectrometer, barometer, multimeter, gauge, compass, syringe, drill, probe, pipette, medical instrument,
    measuring instrument, scientific instrument, optical instrument]
  musical instrument: [guitar, piano, violin, viola, cello, drum, drum kit, flute, trumpet, trombone, saxophone,
    clarinet, oboe, harp, tuba, banjo, ukulele, accordion, harmonica, double bass, bass, synthesizer, cymbal,
    tambourine, xylophone, bassoon, french horn, timpani, synth, string instrument, brass instrument, woodwind]
  container: [box, bottle, jar, can, bin, basket, bucket, barrel, crate, carton, bag, bowl, cup, pot, tub, tank, jug,
    canister, flask, beaker, vial, test tube, vase, drum container, tin, chest, case, thermos, planter, flowerpot,
    cooler, jerrycan, kettle]
  box: [toolbox, lunchbox, shoebox, carton]
  cup: [mug, teacup, tumbler]
  glassware: [beaker, flask, test tube, vial, burette, pipette, graduated cylinder, petri dish, wine glass]
  dish: [plate, bowl, saucer, platter]
  cutlery: [fork, knife, spoon, chopsticks]
  spoon: [teaspoon, tablespoon]
  utensil: [cutlery, spatula, whisk, ladle, tongs, peeler, grater, rolling pin, cooking utensil]
  cookware: [pan, pot, wok]
  pan: [saucepan, skillet, wok]
  food: [seafood, dairy product, sushi, taco, burrito, curry, stew, omelet, pancake, waffle, candy, popcorn, snack,
    honey, jam, spaghetti, dumpling, flour, sugar, crisps, dough, ramen]
  seafood: [shrimp, lobster, crab, oyster, mussel, salmon, tuna]
  dairy product: [milk, cheese, butter, yogurt, cream]
  fruit: [plum, apricot, fig, papaya, pomegranate, avocado, tangerine, blackberry, cantaloupe, nectarine, clementine]
  berry: [strawberry, blueberry, raspberry, blackberry]
  vegetable: [kale, leek, eggplant, beet, turnip, artichoke, bell pepper, chili, scallion, sweet potato]
  bread: [baguette, loaf, bagel, toast, sourdough]
  pastry: [croissant, danish, eclair, tart, donut, scone]
  dessert: [pudding, tart, tiramisu, mousse, macaron, gelato]
  drink: [coffee, lemonade, smoothie, cocktail, cola, whiskey, cider, cocoa]
  coffee: [espresso, latte, cappuccino]
  toy: [teddy, puzzle, rattle, yo-yo, lego, puppet, rocking horse, action figure, ball, lego brick, building block,
    rubber duck, frisbee, dollhouse]
  pastime: [game]
  ball: [football, basketball, baseball, volleyball]
  weight: [dumbbell, barbell, kettlebell]
  board: [whiteboard, blackboard, noticeboard]
  stationery: [pen, pencil, eraser, ruler, stapler, notebook, marker, crayon, highlighter, envelope]
  book: [novel, textbook, dictionary, atlas, cookbook, encyclopedia, paperback]
  document: [report, invoice, contract, receipt, passport, certificate, memo]
  artwork: [painting, sculpture, drawing, mural, sketch, tapestry]
  painting: [portrait]
  sculpture: [statue, bust]
  picture: [painting, photo, portrait, drawing]
  light: [lamp, lantern, spotlight, chandelier, streetlight, floodlight, flashlight, headlight, candle]
  weapon: [sword, gun, rifle, pistol, spear, dagger, cannon, axe]
  building: [house, barn, church, school, hospital, tower, skyscraper, shed, garage, warehouse, factory, castle, hotel,
    lighthouse, library, museum, greenhouse, temple, hangar, stable, hut, bank, windmill, town hall, store, stadium,
    bakery, cafe, supermarket]
  house: [cottage, cabin, farmhouse, bungalow, mansion, villa]
  room: [attic, basement, pantry, lobby, laboratory, restroom, ward]
  creature: [animal, monster]
  monster: [dragon, goblin, orc, troll, ogre, zombie, ghost, alien]
  barrel: [oil drum, keg, cask]
  dress: [gown]
  surface: [ground, floor]
  place: [patio, garage, hangar, railroad, swimming pool, tunnel, courtyard, porch, plaza, intersection, town, harbour]
  road: [street, highway, lane, avenue]
  body of water: [lake, river, pond, ocean, stream, canal, lagoon]
  body part: [organ, bone, muscle, limb, head, hand, foot, finger, toe, ear, nose, mouth, neck, knee, elbow, shoulder,
    tail, wing, paw, face, hair, tooth, blood vessel, nerve]
  limb: [arm, leg]
  organ: [heart, lung, liver, kidney, stomach, brain, spleen, pancreas, intestine, colon, bladder, gallbladder, skin,
    eye, uterus, thyroid, esophagus, trachea, appendix]
  bone: [skull, rib, femur, tibia, fibula, humerus, radius, ulna, pelvis, sternum, vertebra, clavicle, scapula, patella,
    mandible, spine]
  muscle: [biceps, triceps, quadriceps, hamstring, deltoid, diaphragm]
  blood vessel: [artery, vein, capillary]
  artery: [aorta]
  vein: [vena cava]
  vessel: [blood vessel, watercraft]
  chamber: [atrium, ventricle]
  planet: [mercury, venus, earth, mars, jupiter, saturn, uranus, neptune]
  liquid: [drink, water, oil, ethanol, acid, solvent]
  chemical: [acid, ethanol, acetone, reagent, solvent]
  medicine: [pill, aspirin, insulin, antibiotic, vaccine, ibuprofen]
  cable: [cord, wire]
  power tool: [drill, sander, grinder, circular saw, chainsaw, jigsaw, nail gun]
  string instrument: [violin, viola, cello, double bass, guitar, harp, banjo, ukulele]
  brass instrument: [trumpet, trombone, tuba, french horn]
  woodwind: [flute, clarinet, oboe, bassoon, saxophone]
  decoration: [balloon, banner, garland, wreath, ornament]
  exercise equipment: [treadmill, weight, exercise bike, rowing machine]
  medical equipment: [stethoscope, syringe, ventilator, defibrillator, scalpel, heart monitor]
  writing instrument: [pen, pencil, marker, crayon]
  bedding: [pillow, blanket, sheet, bedspread]
# A name is also the first of these, in a graph that has none of the others.
otherwise: {mouse: [rodent, computer, keyboard, screen, desk], bat: [mammal, ball, person],
  drum: [barrel, musician, guitar, piano]}

# These name a person if they are capitalised, or mean nothing else. So does whatever follows a title.
given_names: [aaron, abby, adam, ahmed, aiko, aisha, alan, albert, alex, alexander, alice, alicia, ali, amanda, amara,
  amelia, amir, amy, ana, andre, andrea, andrew, andy, angela, anika, anita, ann, anna, anne, anthony, antonio, arjun,
  arthur, ashley, ava, barbara, bella, ben, benjamin, beth, betty, bill, bob, brenda, brian, bruce, bruno, carl,
  carla, carlos, carmen, carol, caroline, catherine, charles, charlie, charlotte, chen, chloe, chris, christine,
  claire, clara, cindy, colin, craig, daisy, dan, dana, daniel, dave, david, deborah, dennis, derek, diana, diego,
  dmitri, donna, doris, dylan, ed, eddie, edward, elena, eli, elizabeth, ella, ellen, emily, emma, eric, erin, ethan,
  eva, eve, farah, fatima, felix, fiona, frank, fred, gabriel, gary, george, gina, grace, greg, hana, hank, hannah,
  hans, harry, hassan, hazel, heidi, helen, henry, hiro, holly, hugo, ian, igor, ines, ingrid, irene, iris, isaac,
  isabel, isabella, ivan, ivy, jack, jacob, jake, jamal, james, jamie, jan, jane, janet, jason, javier, jay, jean,
  jeff, jen, jenna, jennifer, jenny, jess, jessica, jill, jim, jin, joan, joe, john, jon, jonas, jordan, jorge, jose,
  joseph, josh, joy, juan, judy, julia, julie, kai, karen, karl, kate, katie, keith, kelly, ken, kenji, kevin, kim,
  kofi, kwame, kyle, lara, larry, lars, laura, lauren, layla, leah, lee, leila, lena, leo, liam, lily, lin, linda,
  lisa, liz, lola, lucas, lucia, lucy, luis, luke, maggie, mallory, marco, marcus, margaret, maria, marie, mario,
  mark, marta, martha, martin, mary, mateo, matt, matthew, max, maya, meg, megan, mei, melissa, mia, michael,
  michelle, miguel, mike, mila, mina, mohammed, molly, monica, nadia, nancy, naomi, natalie, nate, nathan, neil, nia,
  nick, nicole, nina, noah, nora, olga, oliver, olivia, omar, oscar, owen, pablo, pam, pat, patricia, patrick, paul,
  paula, pedro, peggy, pete, peter, phil, pierre, priya, quinn, rachel, rafael, rahul, raj, ravi, ray, rebecca,
  richard, rick, rita, rob, robert, robin, roger, ron, rosa, rose, roy, ruby, ruth, ryan, sally, sam, samantha, samir,
  samuel, sandra, sanjay, sara, sarah, scott, sean, sharon, simon, sofia, sophia, sophie, stella, stephen, steve, sue,
  susan, sven, tara, tariq, ted, tess, theo, thomas, tim, tina, toby, tom, tomas, tony, trent, uma, vera, victor,
  victoria, vikram, vincent, walter, wei, wendy, will, william, xavier, yara, yuki, yusuf, zach, zara, zoe]
titles: [mr, mrs, ms, miss, dr, prof, sir]
# Names that are not a sort of their last word.
idioms: [hot dog, teddy bear, sea lion, guinea pig, stuffed bear, stuffed animal, rocking horse, sea horse,
  license plate, home plate, ice cream, toilet paper, soldering iron, tank top, fire engine,
  satellite dish, sleeping bag, hour hand, minute hand, toilet bowl, cotton candy, power plant,
  timetable, turntable, facebook, vanguard, watershed, workforce]
# Before a name, these make it a likeness: a toy car is a car, but no vehicle.
likenesses: [toy, stuffed, model, plush, robot, robotic, teddy, rocking]
# Names for anything at all.
anything: [thing, object, item, stuff, entity, element, one, content, what, which, which one, whatever, something,
  anything, everything, nothing, all, many, it, they, them, this, that, those, node]
# These are both categories and everyday names. Where several things are so called, the category is not meant.
literal: [container, seat, dish, screen, board, weight, vessel, cable, rope]
# These also stand for anything but a person, in a graph where nothing is so called.
vague: [part, component, piece, equipment, product, goods, supply, hardware, structure, unit, ingredient, cargo,
  gear, goodies, belongings, possession, loot, treasure, exhibit, crop, toiletry, merchandise, stock, ware, grocery,
  artifact, artefact, specimen, prop, asset, offering, treat, accessory]
# Words for a person, which also fit a name that nothing is known about.
anyone: [who, whom, whose, whoever, someone, somebody, anyone, anybody, everyone, everybody, nobody, no one, noone,
  their, he, him, his, she, her]
# A question may call the whole scene by one of these.
settings: [room, scene, place, picture, image, photo, photograph, pic, graph, setup, diagram]
# Or by one of these after "in", unless an object with that name contains something.
views: [frame, shot, view]
# Or, if it is about one graph, by one of these.
scenes: [area, space, system, network, company, team, organization, department, cell, circuit, design, site, facility,
  body, datacenter, data center, cluster, layout, household, family, orchestra, class, map, drawing, illustration]
# These, like any room, building or place, are the whole scene only after "this" or "our", or as the graph's `location`.
venues: [campsite, camp, aquarium, workshop, clinic, bakery, studio, gym, cafe, plant, playground, port, farm, restaurant,
  gate, stall, dungeon, allotment, exhibit, gallery, salon, terminal, town, village, bar, board, case, model, screen]
# To be one of these is just to be there, in a graph where nothing is said to be so.
presence: [present, visible, fitted, installed, available, set up, included, there, shown, seen, listed, displayed, aboard,
  onboard, pitched, on sale, on display, on board, counted, here, around]
# A graph has no objects by which to count these.
units: [year, month, week, day, hour, minute, second, mile, meter, metre, centimeter, inch, kilogram, kilo, gram, pound,
  ton, calorie, dollar, euro, liter, litre, gallon, degree, watt, volt, amp, ohm, time, byte, gigabyte, percent, hit point]

# Kinds of attribute. An object that has one value of a kind is taken not to have the others, unless they share
# a list, whose first value includes the rest. "how" is the word for "How tall is ...?"; without it the kind's
# name is used. "called" gives other names for the kind.
attributes:
  color:
    called: [colour, hue, shade, coloring, tint, colored, coloured, painted]
    values: [[white, off white, ivory], black, [blue, light blue, dark blue, navy, azure, cobalt],
      [green, olive, emerald, lime], [brown, light brown, dark brown, chestnut], [red, crimson, scarlet],
      [gray, charcoal], yellow, orange, silver, pink, [purple, violet, lavender, lilac], tan, gold, beige,
      cream colored, [maroon, burgundy], khaki, teal, blond, dark, turquoise, cyan, magenta, amber, ginger,
      indigo, cream, multicolored, brunette]
  material:
    called: [made, makes up, made of, made from, made out of, built of, built from, constructed from, composed of, stuff,
      substance, fabric, thing]
    values: [[wood, hardwood, oak, pine, walnut, maple, mahogany, teak, plywood, birch, cedar, timber],
      [metal, steel, stainless steel, iron, chrome, aluminum, copper, brass, bronze, titanium, tin, zinc, platinum],
      [glass, crystal], [plastic, acrylic, vinyl, pvc, polystyrene, polypropylene], brick, [concrete, cement],
      [stone, marble, granite, rock, slate, limestone, sandstone, cobblestone], [leather, suede], paper, cardboard,
      [ceramic, porcelain, clay, terracotta, china], [rubber, latex, silicone, nitrile, neoprene], wicker,
      [cloth, denim, cotton, wool, silk, linen, canvas, nylon, polyester, velvet, felt, fleece, lace, satin],
      asphalt, straw, bamboo, foam, fiberglass, carbon fiber, wax, plaster, cork, gravel, tile, mesh, kevlar,
      graphite, tweed, corduroy, cashmere, flannel, burlap, jute, hemp, rattan, resin, pewter, enamel, stoneware,
      earthenware, plexiglass, styrofoam, laminate, chiffon, spandex, quartz, obsidian, parchment, adobe]
  shape:
    called: [form, shaped]
    values: [round, [rectangular, square], triangular, octagonal, oval, cylindrical, spherical, conical, hexagonal,
      cubic, curved]
  pattern:
    called: [design]
    values: [striped, [plaid, checkered], floral, [dotted, spotted]]
  activity:
    called: [doing, up to, pose, posture, action, position]
    values: [standing, sitting, walking, lying, running, jumping, eating, playing, skiing, surfing,
      skateboarding, snowboarding, flying, sleeping, grazing, swimming, waiting, talking, drinking, resting,
      driving, riding, posing, kneeling, crouching, reading]
  weather: {values: [[cloudy, overcast, partly cloudy, stormy, rainy], [clear, cloudless, sunny], foggy]}
  size: {how: [large, big], called: [small, sized], values: [[large, huge, giant], [small, little, tiny], medium]}
  height: {how: [tall], called: [high], values: [tall, short]}
  length: {how: [long], values: [long, short]}
  age: {how: [old], called: [young], values: [young, [old, elderly, ancient, antique], new]}
  cleanliness: {how: [clean], called: [dirty], values: [clean, [dirty, muddy, dusty, filthy]]}
  width: {how: [wide], values: [wide, narrow]}
  thickness: {how: [thick], values: [thick, thin]}
  wetness: {how: [wet], values: [[wet, damp, soaked], dry]}
  fullness: {how: [full], values: [full, empty]}
  state: {called: [status, condition], values: [open, closed]}
  sleeves: {values: [long sleeved, short sleeved]}
  mood: {called: [feel, feeling, emotion, expression], values: [happy, sad, angry]}
  temperature: {how: [hot], called: [warm, cold], values: [hot, warm, [cold, frozen, chilled]]}
  weight: {how: [heavy], values: [heavy, lightweight]}
  texture: {values: [smooth, rough, [soft, fluffy, furry], hard]}
# The kinds that every object has. Whether one with no color is red is unknown; one not said to be rusty is not.
inherent: [color, material, shape]
# With those, what "What state is it in?" does not ask for.
lasting: [pattern, size, height, length, width, thickness, weight]

# Names that say what an object is like, for "Who is younger ...?" and "... the same gender?".
traits:
  young: [boy, girl, child, baby, toddler]
  old: [man, woman, lady, guy, gentleman]
  male: [man, boy, guy, gentleman, father]
  female: [woman, girl, lady, mother]

synonyms: [[couch, sofa], [bike, bicycle], [airplane, plane], [television, tv], [motorcycle, motorbike],
  [pants, trousers], [refrigerator, fridge], [remote control, remote], [computer mouse, mouse], [child, kid],
  [phone, telephone], [cell phone, mobile phone], [donut, doughnut], [racket, racquet], [man, guy],
  [woman, lady], [wood, wooden], [metal, metallic], [large, big], [small, little], [gray, grey],
  [blond, blonde], [gold, golden], [under, underneath, beneath], [next to, beside]]

# Synonyms among names and attributes that the solver understands and the generator does not use.
aliases: [[person, human, individual, folk], [animal, beast, critter], [child, youngster],
  [worker, employee, staff, staff member, personnel, staffer], [doctor, physician, medic, dr], [chef, cook],
  [vet, veterinarian], [teacher, educator], [student, pupil], [customer, shopper, client, patron], [visitor, guest],
  [police officer, policeman, cop], [firefighter, fireman], [lawyer, attorney], [manager, boss], [baby, infant],
  [mother, mom, mum], [father, dad], [grandmother, grandma, granny], [grandfather, grandpa], [goalkeeper, goalie],
  [referee, ref], [developer, programmer, dev], [technician, tech], [cyclist, biker], [teenager, teen],
  [dog, hound, doggy, pooch, canine], [puppy, pup], [cat, kitty, feline], [rabbit, bunny], [pig, hog, swine],
  [seagull, gull], [insect, bug], [ladybug, ladybird], [hippo, hippopotamus], [rhino, rhinoceros],
  [chimpanzee, chimp], [shrimp, prawn], [livestock, farm animal], [bush, shrub], [flower, bloom, blossom],
  [couch, settee], [rug, carpet], [pillow, cushion], [curtain, drape], [closet, wardrobe], [cabinet, cupboard],
  [bookshelf, bookcase], [nightstand, bedside table], [counter, countertop, worktop], [faucet, tap], [sink, basin],
  [bathtub, tub, bath], [stove, cooker, hob], [blanket, quilt, duvet, comforter], [stairs, staircase, stairway, steps],
  [trash can, garbage can, bin, trash bin, garbage bin, rubbish bin, waste bin, dustbin, wastebasket, waste basket],
  [road, street], [on, lit], [off, unlit], [offline, down], [online, up], [trash, garbage, rubbish, waste, litter], [bucket, pail], [jug, pitcher], [parcel, package], [can, tin],
  [car, automobile, auto], [truck, lorry], [taxi, cab], [airplane, aeroplane], [helicopter, chopper], [bike, cycle],
  [tram, streetcar], [cart, trolley], [stroller, pram, pushchair, buggy], [forklift, fork lift, lift truck],
  [excavator, digger], [tire, tyre], [boat, watercraft], [elevator, lift], [sidewalk, pavement, footpath],
  [traffic light, traffic signal, stoplight], [street light, street lamp, lamppost], [crosswalk, zebra crossing],
  [pier, dock, jetty, wharf], [harbor, harbour, port], [ocean, sea], [stream, creek, brook], [rock, stone, boulder],
  [forest, woods], [field, pasture, meadow], [store, shop], [path, trail, walkway], [house, home], [laboratory, lab],
  [clothing, clothes, garment, apparel, attire, clothing item], [sweater, jumper, pullover], [t-shirt, tee],
  [sneaker, trainer, running shoe], [glasses, spectacles, eyeglasses, eye glasses], [sunglasses, shades],
  [backpack, rucksack, knapsack], [purse, handbag], [luggage, baggage], [watch, wristwatch], [tie, necktie],
  [hard hat, helmet], [headwear, headgear], [jewelry, jewellery], [umbrella, parasol],
  [protective equipment, protective gear, safety gear, safety equipment, ppe], [cell phone, cellphone, mobile],
  [chemical, substance], [seat, seating], [concrete, cement], [device, gadget, electronics], [computer, pc], [monitor, display], [television, telly],
  [laptop, notebook computer], [headphones, earphones, headset], [microphone, mic], [speaker, loudspeaker],
  [amplifier, amp], [flashlight, torch], [outlet, socket], [database, db], [cable, cord], [wrench, spanner],
  [vise, vice], [shovel, spade], [axe, ax, hatchet], [cash register, till], [machine, machinery],
  [appliance, kitchen appliance], [photo, photograph], [artwork, art, work of art], [sculpture, statue],
  [blackboard, chalkboard], [eraser, rubber eraser], [cutlery, silverware], [frying pan, skillet],
  [vegetable, veggie, veg], [drink, beverage], [burger, hamburger], [fries, french fries], [cookie, biscuit],
  [candy, sweet], [eggplant, aubergine], [zucchini, courgette], [soda, soft drink], [food, food item, edible],
  [soccer ball, football], [teddy bear, teddy], [medicine, medication, drug], [bandage, dressing],
  [trachea, windpipe], [esophagus, oesophagus, gullet], [patella, kneecap], [clavicle, collarbone],
  [sternum, breastbone], [femur, thigh bone], [spine, backbone], [skull, cranium], [intestine, bowel],
  [closed, shut], [sleeping, asleep], [sitting, seated], [broken, damaged, busted], [faulty, defective],
  [round, circular, circle], [rectangular, rectangle], [triangular, triangle], [cylindrical, cylinder],
  [spherical, sphere], [oval, elliptical], [aluminum, aluminium], [wool, woolen, woollen], [cloth, fabric, textile],
  [silver, silvery], [rusty, rusted], [burnt, burned], [striped, stripy, stripes], [spotted, spotty],
  [checkered, checked], [transparent, clear, see through], [shiny, glossy], [empty, vacant], [full, filled],
  [sick, ill], [fast, quick], [happy, cheerful, glad], [lying, laying], [large, enormous, massive],
  [huge, giant, gigantic, enormous, massive, immense], [tiny, miniature, minuscule], [medium, medium sized, midsize],
  [open, opened], [on, turned on, switched on, powered on], [off, turned off, switched off, powered off],
  [spacious, roomy], [noisy, loud], [tidy, neat, orderly], [messy, untidy], [expensive, costly, pricey],
  [cheap, inexpensive], [sturdy, robust], [fragile, breakable], [slippery, slick], [wrinkled, creased], [torn, ripped],
  [rotten, spoiled], [tired, weary], [scared, afraid, frightened], [dangerous, hazardous, unsafe], [cozy, cosy],
  [lit, illuminated], [fiberglass, fibreglass], [multicolored, multicoloured, colorful, colourful]]

# Attributes of which exactly one holds, so that "not open" is "closed". Pairs such as locked and unlocked need no entry.
complements: [[open, closed], [on, off], [clean, dirty], [wet, dry], [alive, dead], [online, offline], [active, inactive],
  [enabled, disabled], [connected, disconnected], [visible, hidden], [visible, invisible], [valid, invalid],
  [complete, incomplete], [occupied, vacant], [awake, asleep], [cooked, raw], [broken, intact], [present, absent],
  [moving, stationary], [running, stopped], [indoors, outdoors], [transparent, opaque], [public, private]]

# Attributes of one list may describe the same state, so an object that has one does not refute another. Attributes that
# this file mentions, and that share no list, are distinct.
similar_attributes: [[broken, shattered, smashed, cracked, chipped, torn, faulty], [blunt, dull], [dull, dim, faded, matte],
  [spacious, large, wide], [cramped, small, narrow], [tidy, clean], [messy, dirty, cluttered], [dirty, stained],
  [quiet, silent], [old, worn], [rusty, corroded], [wet, moist], [bright, shiny], [thin, slim, skinny, narrow],
  [rotten, moldy, stale], [tired, sleepy], [bent, crooked, curved], [happy, smiling], [sad, unhappy, upset],
  [curly, wavy, frizzy], [straight], [sharp, pointed]]

# Relations that exclude each other, with the short answer for each.
opposites:
  - {to the left of: left, to the right of: right}
  - {in front of: front, behind: behind}
  - {above: above, below: below}

# What relations say about each other. Any form of a verb will do, and "held by" is known to reverse "holding".
relations:
  same: [[next to, beside, by, near, close to, adjacent to, alongside, nearby, near to, next door to],
    [on, on top of, atop, upon, onto, laid out on, set out on], [in, inside, inside of, within, into, contained in], [above, over],
    [under, below, beneath, underneath], [behind, in back of], [in front of, ahead of],
    [around, surrounding, encircling, enclosing], [opposite, across from, opposite to], [outside, outside of],
    [wearing, having on, dressed in, got on], [having, got, with, having got], [owning, possessing], [containing, including], [living in, resident of, inhabiting],
    [consisting of, made up of, comprising], [commanding, in command of],
    [orbiting, in orbit around], [caring for, looking after, taking care of],
    [holding, gripping, grasping, clutching, holding onto, having hand, got hand], [connected to, linked to, connected with, wired to, hooked up to],
    [attached to, fixed to, fastened to, attached on], [looking at, watching, staring at, observing, keeping an eye on],
    [talking to, speaking to, talking with, speaking with, chatting with, chatting to], [pulling, towing, dragging],
    [managing, supervising, overseeing, in charge of, manager of, boss of, supervisor of], [married to, spouse of],
    [reporting to, working under], [fixing, repairing, mending], [chasing, pursuing, running after], [lying on, laying on],
    [lying in, laying in], [riding, riding on], [hanging on, hanging from], [pointing at, pointing to, aimed at],
    [eating, munching, feeding on], [cutting, slicing, chopping], [examining, inspecting, checking],
    [depending on, relying on, dependent on], [friend of, friend with], [made of, made from, made out of],
    [filled with, full of], [leaning against, leaning on], [petting, stroking, patting], [pressing, pushing on],
    [lacking, missing, devoid of, lacking in],
    [helping, assisting], [buying, purchasing], [teaching, instructing], [owning, owner of], [writing, author of],
    [tied to, moored to, tethered to], [sitting on, seated on], [sitting in, seated in], [sitting at, seated at]]
  # The first holds one way round when the second holds the other way round.
  inverse: [[to the left of, to the right of], [in front of, behind], [above, below], [in, containing],
    [belonging to, owning], [reporting to, managing], [parent of, child of], [north of, south of],
    [east of, west of], [before, after], [upstream of, downstream of], [superior to, inferior to],
    [anterior to, posterior to], [proximal to, distal to], [medial to, lateral to], [working for, employing],
    [running on, hosting], [filled with, in], [topped with, on], [loaded with, on], [consisting of, part of],
    [covered with, covering], [covered in, covering], [member of, including], [following, preceding], [husband of, wife of]]
  symmetric: [next to, connected to, attached to, touching, married to, opposite, friend of, sibling of, talking to,
    working with, parallel to, paired with, bordering, neighbor of, colleague of, joined to, collaborating with,
    shaking hands with, dancing with, articulating with, bonded to, cousin of, related to, communicating with]
  # Whenever the first holds, so do the others. "^" turns a relation round.
  implies:
    wearing: [having]
    holding: [having]
    carrying: [having, holding]
    owning: [having, ^of]
    part of: [of, ^having]
    containing: [having]
    plugged into: [connected to]
    mother of: [parent of]
    father of: [parent of]
    son of: [child of]
    daughter of: [child of]
    brother of: [sibling of]
    sister of: [sibling of]
    husband of: [married to]
    wife of: [married to]
    typing on: [using]
    driving: [operating]
    piloting: [operating]
  # What the first may be taken for, where the graph has nothing closer.
  suggests:
    on: [^under, above, ^holding, ^having, ^supporting, ^carrying, where, loaded on, piled on, arranged on,
      displayed on, served on, stowed on, spread on, scattered on, lined up on]
    in: [^holding, ^storing, ^housing, where, loaded in, piled in, packed in, arranged in, displayed in, served in,
      stowed in, planted in, housed in]
    of: [^having, part of]
    having: [^of, ^part of]
    part of: [in, ^containing]
    member of: [in, on, belonging to, part of]
    holding: [carrying]
    wearing: [in, ^on]
    riding: [on]
    at: [in, next to, where]
    covering: [on, above]
    hanging from: [on]
    mounted to: [on]
    against: [next to]
    bolted to: [attached to]
    mounted on: [attached to]
    clamped to: [attached to]
    plugged into: [in]
  # Verbs of one list may describe the same event, so a graph that has one does not refute another. Verbs that are
  # listed, and share no list, are distinct.
  similar: [[drive, operate, steer, pilot, control, maneuver, ride, fly, sail], [operate, use, run, work, control, handle],
    [use, type, play, wield, swing], [use, drive], [use, ride], [ride, mount, straddle, pedal], [hold, carry, grab, grip, handle, wield, cradle],
    [carry, transport, haul, deliver, move, bring], [lift, raise, hoist, pick, carry], [pull, haul, tug, draw, move],
    [push, shove, press, move, wheel], [touch, pet, tap, press, rub, contact], [hug, embrace, cuddle, hold], [kiss],
    [look, see, view, examine, gaze, glance, monitor, scan, study, read, face], [guard, protect, defend, monitor, patrol],
    [eat, consume, chew, bite, graze, nibble, taste, devour, lick], [drink, sip, consume, taste], [feed, nurse, serve],
    [cook, prepare, bake, fry, grill, roast, boil, heat, make], [make, build, construct, assemble, create, produce],
    [cut, carve, trim, saw, dice, mow], [clean, wash, wipe, scrub, rinse, sweep, mop, polish, brush, vacuum, groom],
    [fix, service, maintain, restore, work], [talk, speak, tell, call, address, ask, communicate, greet],
    [shout, yell, call, scream], [walk, stroll, hike, march, wander, move, go, travel, cross, step],
    [run, jog, sprint, race, move, go, travel, gallop], [walk, lead, guide, escort], [jump, leap, hop], [climb, scale, ascend],
    [fly, soar, hover, glide], [swim, float, wade, dive], [sit, perch, seat, rest], [lie, lay, rest, recline, sleep],
    [sleep, nap, doze, rest], [stand, wait], [park, stop], [lean, rest, prop], [hang, dangle, suspend, mount], [kneel, crouch, squat],
    [throw, toss, pitch, hurl], [catch, grab], [hit, strike, punch, beat, swing], [kick, strike], [chase, follow, hunt, track],
    [wear, don], [cover, hide, block, conceal, obscure, wrap, coat], [support, hold, bear, prop],
    [contain, store, house, hold, keep], [connect, attach, link, join, plug, couple, wire], [attach, tie, fasten, secure, bind, fix],
    [power, supply, feed, charge], [load, fill, pack, stack], [unload, empty, unpack], [open, unlock], [close, shut, lock],
    [manage, lead, direct, head, command, run], [teach, train, coach, tutor, mentor], [help, aid, support, serve],
    [treat, care, tend, nurse, examine], [give, hand, pass, offer, send], [buy, order], [sell, offer], [own], [have],
    [write, draw, paint, sketch, sign], [photograph, film, record, shoot], [like, love, enjoy], [smile, laugh, grin],
    [point, aim, face], [depend, need, require, use], [ski], [surf], [skate, skateboard]]
  # Prepositions that say where something is. "Where" prefers those of an earlier list.
  places: [[on, in, at], [under], [behind, in front of, next to, above, around, against, along, between, outside,
    opposite, across, among]]
  # After these verbs, or in these phrases, a preposition does not say where.
  figurative: [look, stare, point, aim, smile, wave, bark, shout, laugh, glance, gaze, work on, depend, rely, talk on,
    type on, focus, operate on, feed on, chew on, knock, spy, wait on, dress, cover, wrap, believe, specialize, interest, have, got, shoot]
  # These verbs add nothing to the preposition after them, or little if they are postures.
  placing: [locate, place, situate, position, keep, store, find, put, set, leave, see, stash, rest]
  postures: [sit, stand, lie, lay, hang, park, perch, live, mount, stack, float, grow, seat, go, belong]
  # What is "bolted to" something, or "hanging from" it, is there.
  fixing: [attach, bolt, clamp, tie, solder, fix, fasten, mount, hang, glue, pin, nail, screw, weld, moor, chain, tape,
    stick, plug, suspend, clip, strap, dock, anchor]

# "the man wearing" can also be "the man that wears".
verbs: {wearing: wear, holding: hold, carrying: carry, riding: ride, eating: eat, using: use, watching: watch,
  pulling: pull, covering: cover, looking at: look at, sitting on: sit on, standing on: stand on,
  walking on: walk on, hanging on: hang on, playing with: play with, swinging: swing}

# Nouns that have no singular, or another meaning in it.
plural_only: [goods, glasses, shorts, pants, jeans, trousers, scissors, pliers, goggles, sunglasses, scrubs, shears, tongs,
  woods, shades, steps, chips, overalls, electronics, clothes]
irregular_plurals: [men, women, people, children, geese, feet, teeth]
singulars: {people: person, children: child, geese: goose, feet: foot, teeth: tooth, mice: mouse, oxen: ox,
  knives: knife, shelves: shelf, leaves: leaf, loaves: loaf, calves: calf, wolves: wolf, scarves: scarf, wives: wife,
  halves: half, hooves: hoof, thieves: thief, elves: elf, dwarves: dwarf, bookshelves: bookshelf, cacti: cactus,
  fungi: fungus, nuclei: nucleus, bronchi: bronchus, alveoli: alveolus, vertebrae: vertebra, larvae: larva,
  antennae: antenna, atria: atrium, bacteria: bacterium, mitochondria: mitochondrion, dice: die, indices: index,
  vertices: vertex, matrices: matrix, buses: bus, busses: bus, gases: gas, lenses: lens, skis: ski, menus: menu,
  cpus: cpu, gpus: gpu, pdus: pdu, emus: emu, tvs: tv, pcs: pc, vms: vm, axes: axe, canvases: canvas}
# Verbs whose past is irregular: the verb, its past participle, and any other forms.
irregular_verbs: [[hold, held], [wear, worn, wore], [ride, ridden, rode], [drive, driven, drove], [eat, eaten, ate],
  [feed, fed], [lead, led], [sit, sat], [stand, stood], [lie, lain, lying], [lay, laid], [hang, hung], [keep, kept],
  [make, made], [build, built], [catch, caught], [teach, taught], [buy, bought], [sell, sold], [bring, brought],
  [throw, thrown, threw], [draw, drawn, drew], [write, written, wrote], [fly, flown, flew], [grow, grown, grew],
  [take, taken, took], [give, given, gave], [see, seen, saw], [hide, hidden, hid], [bite, bitten, bit],
  [drink, drunk, drank], [swing, swung], [stick, stuck], [send, sent], [run, run, ran], [find, found], [have, had, has],
  [tie, tied, tying], [sweep, swept], [light, lit], [shake, shaken, shook], [blow, blown, blew], [break, broken, broke],
  [speak, spoken, spoke], [steal, stolen, stole], [show, shown], [know, known, knew], [pay, paid], [dig, dug],
  [sleep, slept], [swim, swum, swam], [sing, sung, sang], [bind, bound], [fight, fought], [shoot, shot], [meet, met],
  [tell, told], [go, gone, went, goes], [oversee, overseen, oversaw], [cut, cut], [hit, hit], [put, put], [read, read],
  [set, set], [spin, spun], [bend, bent], [lend, lent], [kneel, knelt], [weave, woven], [strike, struck], [sew, sewn],
  [freeze, frozen], [choose, chosen, chose], [beat, beaten], [tear, torn], [grind, ground], [win, won], [use, used, using]]
