# Closed classes of English words. What a user may want to extend is in questions/lexicon.yaml instead.

numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen, twenty]
# The reader's lessons never use these as labels.
function_words: [a, an, the, is, are, was, were, be, been, being, do, does, did, have, has, had, no, not, none, all, any,
  some, each, every, both, either, neither, and, or, but, of, in, on, at, to, by, for, with, from, as, than, that, this,
  these, those, it, they, he, she, his, her, their, what, which, who, whom, whose, where, when, why, how, many, much,
  more, most, less, least, few, fewer, there, here, one, other, same, different, only, except, left, right, above, below,
  under, over, near, next, behind, inside, outside, must, shall, will, would, could, should, may, might, i, you, we, me,
  my, our, very, just, also, even, still, so, such, else, something, anything, everything, someone, anyone, everyone,
  nothing, nobody, visible, present, two, three, four, five, six, seven, eight, nine, ten]
# Words in -ly that change a question. Others, if the reader takes them for filler, only add emphasis.
telling: [previously, formerly, originally, recently, initially, eventually, usually, normally, nearly, hardly, barely,
  partly, partially, mostly, mainly, solely, exclusively, indirectly, wrongly, correctly, properly, safely, quickly,
  slowly, family, assembly]
frequent: [most, least, majority, predominates, dominates, prevails, dominant, predominant, main, prevailing, commonest]
often: [common, commonly, frequent, frequently, often, popular, prominent, prevalent, numerous, widespread, abundant,
  typical, usual, used, seen, represented, occurring, the, in, of]
# A short typo is more likely one of these than a label.
essential: [what, where, which, who, whose, there, many, the, color, colour, how, is, are, and, than, that, this, with,
  does, made, same]
short_forms: {r: are, u: you, ur: your, wat: what, wht: what, wut: what, hw: how, ther: there, teh: the,
  wether: whether, whos: whose, ppl: people, wich: which, si: is, fo: of}

# In a label, these deny what follows.
negators: [not, no, non, never, without, neither, nor]
# In an attribute or a relation, these make what follows possible, required, past or future.
modals: [can, could, may, might, must, should, shall, will, would, ought, able, unable, capable, incapable, need, needs,
  requires, supposed, allowed, ready, easy, wants, formerly, previously, almost, nearly, possibly, maybe, barely, hardly]
# A relation that is one of these states that its subject does not have its object.
absence_relations: [lack, lacks, lacking, lacked, lacking in, missing, devoid of, free of, void of, ran out of, run out of]
# An attribute that begins with one of these, such as "has_helmet", refers to an object that has no node.
possession_verbs: [has, have, having, with, wears, wearing, holds, holding, carries, carrying, contains, containing]
# A name that begins with "no" is an object if it has one of these nouns ("no parking sign") or modifiers ("no-bake cake").
sign_nouns: [sign, signage, symbol, notice, sticker, label, poster, placard, banner, icon, marking, line, zone, area,
  lane, land, button, warning, board, section, room]
negated_modifiers: [bake, stick, slip, spill, iron, knead, frills, fly, name, touch, show, tie, drip, sew]
# At the end of a name such as "crane_north", these modify the preceding noun.
postmodifiers: [north, south, east, west, northeast, northwest, southeast, southwest, left, right, front, rear, upper,
  lower, inner, outer, middle, central, upstairs, downstairs, main, primary, secondary, backup, spare, new, old,
  big, large, small, red, green, blue, yellow, black, white, gray, grey, brown, purple, pink]
# A name that ends in one of these may give the location of the preceding noun: "lamp kitchen".
location_nouns: [kitchen, bedroom, bathroom, room, hall, hallway, corridor, lobby, entrance, exit, office, garage, basement,
  attic, porch, patio, balcony, garden, yard, warehouse, lab]
# A name that ends in one of these is a part, accessory or facility of the preceding noun: "table_leg" is not a table.
part_nouns: [leg, arm, foot, head, tail, ear, eye, wing, shade, handle, knob, lid, cap, cover, case, frame, base, stand,
  mount, holder, post, pole, hook, blade, wheel, tire, seat, lens, screen, cable, cord, strap, switch, button, bulb, key,
  edge, corner, surface, back, top, bottom, side, part, piece, label, logo, sign, hinge, drawer, panel, stop, station, lane, track,
  rack, park]
# These are affixes, and not the parts of a compound: a "cartridge" is no ridge, and a "membership" no ship.
prefixes: [con, pro, pre, sub, per, mis, dis, inter, off, out, over, under]
suffixes: [ship, hood, ant, ants, ring, king, ling, wing, ping, led, ridge, tin, ion, rat, ram, men, man, son, able, less,
  ness, ward, wards, let, lets, ware, age, ate, ally, ting, sing, ding, ties, lies, ups, some, like, art, ability, line, time, land, hire, tone]

# In a search, these refer to the graphs of the collection.
collection_nouns: [photo, photograph, picture, pic, image, scene, graph, frame, shot, snapshot]
# So do these, unless the collection has objects with that name.
weak_collection_nouns: [scan, file, result, example, sample, record, video, clip, document]

# The parts of made-up words.
onsets: [b, bl, br, c, ch, cl, cr, d, dr, f, fl, g, gl, gr, h, j, k, l, m, n, p, pl, pr, qu, r, s, sh, sk, sl, sn, sp, st,
  t, th, tr, v, w, z]
vowels: [a, e, i, o, u, a, e, i, o, oo, ea, ai, y]
endings: [b, ck, d, f, g, l, m, mp, n, nd, ng, nk, p, r, rb, rk, sh, t, x, tor, ter, ium, ule, ine, ator, et, on, "", ""]
adjective_endings: [y, ish, al, ic, ous, ive, ed, ed, ing, ent, able, less]

determiners: [the, this, that, these, those, a, an, any, some, my, our, your, his, her, its, their, "'s", "'", of, all,
  both, every, each, either, neither, no, two, three, what, which, whose]
pronouns: [what, which, who, whom, whose, whatever, whoever, one, ones, it, he, she, they, him, her, them, his, their, its]
prepositions: [of, to, in, on, at, by, for, with, from, into, onto, under, behind, beside, near, about, through, beyond,
  without, toward, towards, against, during, despite, past, amid, amongst, throughout, via]
# After these, "left" is a direction and no side of the image.
directing: [looking, facing, pointing, heading, headed, turning, going, moving, traveling, leaning, batting, look, looks,
  face, faces, point, points]
# These verbs need an object, so "holding by the water" has lost one.
transitive: [holding, wearing, carrying, using, making, having, getting, putting, keeping]
# A reading puts "in the" before these.
regions: [middle, center, centre, back, front, background, foreground, forefront, distance, corner]
# What "it" can be, with nothing that it stands for.
circumstances: [indoors, outdoors, inside, outside, indoor, outdoor, raining, snowing, snowy, windy, day, night, daytime]
# Like numbers and letters, these tell apart "team alpha" and "team beta".
letters: [alpha, beta, gamma, delta, bravo, charlie, omega, two, three, four, five, ii, iii, iv]
# A reading puts no "a" before these.
uncountable: [furniture, food, clothing, equipment, water, grass, sand, snow, meat, bread, luggage, cutlery, jewelry,
  footwear, headwear, eyewear, stuff, milk, coffee, wine, rice, cheese, art, artwork, glassware, tableware, cookware,
  machinery, livestock, poultry, seafood, stationery, staff, gear, hardware, hay, produce, trash, garbage, sheep, fish, deer]
# One of these must be said for "the dog", with nothing more, to ask whether there is one.
presence: [there, present, visible, shown, here, around, pictured, observable, sight, seen, see, spot, find, notice, image,
  picture, photo, scene, photograph, frame, shot, graph, pic, view, have, got, exist, appear, this]

# Beside the grammar's own fillers, these may be left out of any query, if the reader takes them for filler.
harmless: [somewhere, anywhere, earth, itself, located, situated, positioned, placed, found, standing, sitting, lying,
  toward, towards, describe, calculate, compute, compare, log, output, display, print, show, showing, list, name, names,
  tell, say, give, check, see, look, find, know, please, kindly, turns, up, out, over, about, around, along, then, now,
  just, exactly, mean, wise, vs, versus, made, colored, coloured, painted, kept, stored, set, use, used, run, own, keep,
  appear, appears, seem, seems, happen, happens, able, possible, real, actual, whole, entire, current, given, thing,
  things, kind, sort, type, by, for, to, as, in, on, at, with, from, among, if, whether, each, both, yes, okay, ok,
  cut, forged, built, crafted, constructed, woven, sewn, carved, molded, moulded, manufactured, fashioned, cast,
  word]
thanks: [thanks, thank, pls, plz, thx, cheers, lol, ta, mate, dude, sir, asap, quickly, huh, eh, hmm, curious, wondering]
# Each of these may be left out only of a reading with one of the operations, roles or links before it.
needs:
  same quantity common attribute word:same: [same, identical, alike, similar, match, matches, matching, share, shares,
    resemble, equal, identically]
  different count list: [different, differ, differs, differently, unlike, distinct]
  except: [except, besides, excluding, apart, aside, exception, minus, excepted, excluded, without, not]
  or: [or, nor]
  is: [corner]
  quantity different except: [than]
  quantity: [more, fewer, less, outnumber]
  is same different kind common: [color, colour, material, shape, size, pattern]
  quantity count: [number, count]
  count attribute relation common name list choose: [how]
  same kind except quantity list: [like]
  nothing: [will, should, too, way, looking]

# What each of these compares a number with.
tests:
  ">=": [at least, or more, no fewer than, no less than, a minimum of]
  "<=": [at most, or fewer, or less, no more than, up to, a maximum of]
  ">": [more, more than, over, greater than, larger than, higher than, bigger than, outnumber, outnumbers]
  "<": [fewer, less, fewer than, less than, under, smaller than, lower than]
  "=": ["", exactly, only, just, precisely, equal, equal to, the same, the same as, the same number, an equal number,
    equal numbers]
