# The phrases that questions.yaml builds questions from. grammar.py explains the notation.

# Things

nominal: |
  20: $name
  7: <modifier> $name
  1: <modifier> (,|and)?? <modifier> $name
  1.5: <superlative> <modifier>?? $name
  2.5: <generic>
  1.2: (<modifier>|<modifier>|<superlative>) (<generic>|one/ones)
  0.3: other $name
  0.2: (piece/pieces|item/items|pair/pairs|article/articles|slice/slices|bit/bits) of $bare
  0.15: (place/places|room/rooms|area/areas|part/parts|spot/spots)
names: $name
generic: |
  5: (thing/things|object/objects|item/items)
  3: person/people
  0.3: (stuff|entity/entities|element/elements|individual/individuals)
modifier: |
  20: $attribute
  1: <side_word>
  0.4: (non|very|mostly|completely|partly) $attribute
superlative: |
  6: (largest|biggest|smallest|tallest|shortest|widest|longest|highest|lowest|narrowest|tiniest|thinnest)
  4: (leftmost|rightmost|topmost|bottommost|uppermost|lowermost|left most|right most|top most|far left|far right)
  2: <comparative>
  0.6: (second|third|2nd) (largest|biggest|smallest|tallest|highest|leftmost|lowest)
  0.6: (oldest|youngest|heaviest|newest|fastest|nearest|closest)
  1.5: <frequent>
frequent: (most|most|least) (common|common|frequent|numerous|popular|frequently|often|commonly)
comparative: |
  (larger|bigger|smaller|taller|shorter|wider|longer|higher|lower|narrower|younger|older|heavier|thinner)
side_word: (left|right|left|right|top|bottom|upper|lower|middle|left hand|right hand|top left|bottom right)
det: (the|the|the|the|the|the|the|the|the|the|the|the|the|the|the|the|this/these|that/those|my|our|)
article: (a/any|a/|a/|an/any|any/any|a/some|some/)
that: (that|that|that|which|who)
be: |
  20: is/are
  2: 's/'re
  0.6: was/were
do: |
  12: does/do
  1: did
it: |
  8: (it/they|it/they|it/they|that/those|he/they|she/they|this/these)
  1.5: (that/those|this/these) (one/ones|thing/things|object/objects|person/people|$again|$again)
its: (its/their|its/their|his/their|her/their)

plain_the: |
  10: <det> [the <nominal>]
  1: [the $proper]
the: |
  20: <plain_the>
  10: <det> [the <nominal>] <restriction>
  0.8: <det> [the <nominal>] <short_restriction> (and|,)?? <restriction>
  1: <det> [the <nominal>] <short_restriction> <that> (<be> <predicate>|<does>|<gap_clause:0>)
  2.5: <owner> *[the <nominal>] <restriction>??
  0.3: [the (his|her|their)] *[the <nominal>]
  0.2: [the (he/they|she/they|him/them|her/them)]
  0.8: the [the one/ones] <restriction>
  0.4: [the (whatever|whoever|what)] (<be> <predicate>|<does>|<gap_clause:0>)
  0.6: the [the (<superlative>|<comparative>)] one?? of (the|the two|all the|the three) [more <names:2>]
  0.2: <det> (kind|type) of [the <nominal>] <restriction>
  0.3: the [the one/ones] <extreme>
  0.25: the [the <modifier> one/ones]
owner: |
  8: <plain_the:1> 's
  1: <plain_the:2> '
  0.7: <det> [the $possessive]
  1: <plain_the:1> 's *[the $bare] 's
a: |
  14: <article> [a <nominal>]
  4: <article> [a <nominal>] <restriction>
  2: [a <something>] else??
  1.5: [a <something>] else?? ([is $attribute]|<restriction>)
  0.3: (another|any other|some kind of|any kind of|any sort of|some sort of|a single) [a <nominal>]
  0.2: <article> [a <nominal>] of (some|any) (kind|sort|type|description)
  0.3: [a <nominal>]
something: (something|anything|anything|someone|anyone|somebody|anybody)
counted: |
  6: [quantity <amount>] *[a <nominal:2>] <restriction>??
  1.5: [quantity (at least|exactly|only|just|more than|at most|) (one|1)] *[a <nominal:1>] <restriction>??
  2: [quantity no] *[a <nominal>] <restriction>??
  0.5: [a (nothing|nobody|no one|noone)]
  1: [quantity (<amount>|at least one|one|more than one|exactly one|only one)] of the *[the <nominal:2>] <restriction>??
  0.3: [quantity $number]=q>n *[a <nominal:2>]=n [more or (more|fewer|less)]>q
amount: |
  6: (at least|at least|at most|more than|more than|fewer than|less than|exactly|over|under) $number
  2: (no more than|no fewer than|no less than|only|just|precisely|up to|a minimum of|a maximum of) $number
  3: $number
  1: $number or (more|more|fewer|less)
  0.7: (several|multiple|a couple of|a pair of)
all: |
  5: [quantity all] (the|the|of the||these|of these) *[the <nominal:2>] <restriction:2>??
  3: [quantity (every|every|each|each|every single|each and every)] *[the <nominal:1>] <restriction:1>??
  1: [quantity (each|each one|every one)] of the *[the <nominal:2>] <restriction:2>??
  2: [quantity both] (the|of the||) *[the <nominal:2>] <restriction:2>??
  2: [quantity (none|none|neither)] of the *[the <nominal:2>] <restriction:2>??
  2: [quantity (any|any|either|some|any one)] of (the|the|these|those) *[the <nominal:2>] <restriction:2>??
  0.8: [quantity (either|neither)] *[the <nominal:1>]
  0.7: [quantity (most|the majority|half|more than half|at least half)] (of the|of the|) *[the <nominal:2>]
  2.5: [the (everything|everyone|everybody)] <restriction:1>?
object: |
  14: <the:0>
  7: <a:0>
  1: <counted:0>
  0.4: <all:0>
  0.7: both? <simple:0> and <simple:0>!and
  0.1: <simple:0> , <simple:0>=b!and ,? and <simple:0>>b!and
  0.3: either <simple:0> or <simple:0>!or
  0.15: [quantity neither] *<simple:0> nor <simple:0>!or
  0.15: [quantity (only|just)] *<simple:0>
  0.25: [a (anything|something)] <except>!except
  0.25: the [a same ($name|place)] as <plain_the:0>
  0.2: <plain_the> (as well as|along with|and also) <plain_the>!and
  0.3: either?? (a|the) [a $color] or (a|the)? [a $color $name]!or
  0.15: both?? the [the $color] and the? [the $color $name]!and
simple: |
  5: <plain_the>
  4: <article> [a <nominal>]
  1: <the>
except: |
  8: <but> <simple:0>
  1: <but> <simple:0> and <simple:0>!and
  1: <but> <simple:0> or <simple:0>!or
  1: <but> <the:0>
  0.6: <simple:0> (aside|excepted|excluded|apart)
but: |
  (except|except for|besides|other than|apart from|aside from|excluding|not counting|but|but not|not including)
  0.2: (leaving out|ignoring|save for|in addition to|with the exception of|without counting|minus|bar)
pair: |
  8: <the:1> and <the:1>!and
  0.6: <plain_the:1> , <plain_the:1>=b!and ,? and <plain_the:1>>b!and
  1: the [the <nominal:1>] and [the <nominal:1>]!and
  1: the [the $color] and the? [the $color $name]!and
group: |
  5: <pair>
  3: (the|the|all the|both|the two|both the|these|all|all of the|the three) [the <nominal:2>] <restriction:2>??
options: |
  6: <simple:0> ,?? or <simple:0>!or
  1.5: <simple:1> ,? <simple:1>=b!or ,? or <simple:1>>b!or
  1.5: <the:1> or <the:1>!or
  1: [a $name] or [a $name]!or
  0.8: the [the <modifier>] or the? [the <modifier> $name]!or

# Relations

preposition: |
  14: (on|on|on|in|in|in|under|behind|near|next to|above|below|beside|inside|in front of|on top of|at|by)
  5: (to the|to the|to the|on the|) (left|right) of
  0.5: (on|to|at) the (left|right|left hand|right hand) side of
  3: (underneath|beneath|over|around|against|within|outside|along|across|atop|upon|opposite|alongside|among|between)
  2: (close to|inside of|outside of|adjacent to|across from|in back of|out of|on the side of|at the back of|nearby)
  0.7: (on|at|in) the (edge|end|front|back|top|bottom|middle|center|corner|base|foot|rear|surface) of
particle: |
  6: (on|in|to|at|with|to|on|in|from|into|for)
  2: (over|under|through|onto|off|down|up|along|across|around|against|towards|toward|past|about|after|behind|by)
  1.5: (next to|on top of|in front of|near|beside|inside|out of|above|below|up to|away from)
tie: |
  4: (part|part|a part|a member|member|made up|in charge|full|ahead|upstream|downstream|north|south|east|west) of
  3: (married|connected|attached|related|linked|parallel|similar|superior|anterior|adjacent|assigned|tied) to
  1: (friends with|responsible for|dependent on|in contact with|compatible with|in line with|paired with)
  1.5: (a|the|)? $bare of
  0.7: $attribute (to|of|with|for|from)
  0.5: in $bare (of|with|around|to)
being: |
  14: <preposition>
  0.5: (directly|immediately) <preposition>
  7: $verbing
  4: $verbing <particle>
  3: $verbed <particle>
  3: being?? $verbed by
  2: $relation
  2: <tie>
  1.5: (sitting|standing|lying|located|placed|kept|stored|parked|hanging|resting|situated|positioned) <preposition>
  0.3: $verbing $bare (to|for|from|with|on)
  0.5: getting $verbed by
  0.5: $verbing (up|out|down|off|back|away|along) (on|to|in|at|from|with|)
  0.4: $verbed (up|out|down|off|away) (on|to|in|at|with)
  0.3: $verbed (for|to|at|on|up|after) by
  0.2: (out|up|down|over|back) (on|in|at|by)
doing: |
  9: $verbs
  4: $verbs <particle>
  3: (has/have|has/have|has/have|contains/contain|holds/hold|owns/own|belongs/belong to|wears/wear)
  0.7: (sits/sit|stands/stand|lies/lie|hangs/hang|lives/live|rests/rest) <preposition>
  0.5: $verbs $bare (to|for|from|with|on)
  0.7: $verbed
  0.6: (has/have been|gets/get) $verbed (by|<particle>|<particle>)
  0.3: has/have been $verbing
  0.4: $verbs (up|out|down|off|back|away) (on|to|in|at|from|with|)
to_do: <base:2>
base: <doing>
than: |
  5: <comparative> than
  1: (further|farther|more) (to the|) (left|right) than
  0.7: (higher up|lower down|further up|further down) than
  0.4: as (big|large|tall|small|wide|long|high) as
  0.4: <comparative> in (size|height|width|area) than
nearest: (closest|nearest|farthest|furthest|closer|nearer) (to|to|from|away from|)
photo: (the|the|the|this) (image|picture|photo|scene|photograph|frame|shot|graph|pic|view|scene graph)
side: |
  8: (on|on|on|at|to|in|towards|over on) the [is (left|right)] (side|hand side|half|part||||) (of <photo>)??
  4: (at|in|on|near|towards) the [is (top|bottom|upper|lower)] (half|part|side|portion||) (of <photo>)??
  1: in the [is (middle|center|centre)] (of <photo>)??
  1: (in|at) the [is (top|bottom|upper|lower) (left|right)] corner? (of <photo>)??
extreme: |
  5: the? [is <superlative>] (one|of all|of them all)??
  3: the? [is (furthest|farthest|further|farther|most|far) (to the|to the|on the|) (left|right)]
  1: the? [is (highest up|lowest down|higher up|lower down|furthest up|furthest down|farthest down)]
  0.7: (on|at) the [is (far|very|extreme) (left|right|top|bottom)]
  0.4: [is (closest|nearest|closer) to the (top|bottom|left|right)] (edge|side)?? (of <photo>)??
  0.5: (of|with) the [is (greatest|largest|biggest|smallest) (area|size|height|width)]
  0.3: [is (furthest|farthest|further)] (over|along|across) (to|on|towards) the [more (left|right)]
made: (made of|made of|made of|made from|made out of|built of|built from|constructed from|composed of)
peer: |
  8: <the:0>
  1: <plain_the:1> *[the 's]
  0.4: (that|those) of <plain_the:0>
alike: |
  5: (of|<made>|<made>|in)?? (the|the|the exact|exactly the) same [same $kind] as <peer>
  2: (of|made of)?? a? different [different $kind] (from|than|to) <peer>
  0.5: different in [different $kind] (from|than|to) <the:0>
  0.3: (similar|identical|equal) in [same $kind] to <the:0>
  0.4: [same (colored|coloured|shaped|painted|sized)] (like|the same as|just like|the same way as) <the:0>
  0.2: the same as <the:0> in *[same $kind]
  0.7: the [same (color|colour|shape|size)] of <plain_the:0>
has_alike: |
  4: (has/have|has/have|shares/share) (the same|a|its) [same $kind] (as|as|with) <peer>
  2: has/have a different [different $kind] (from|than|to) <peer>
  0.7: matches/match the [same $kind] of <the:0>
  0.7: matches/match <the:0> in *[same $kind]
  0.5: differs/differ in [different $kind] from <the:0>
  0.5: (shares/share|matches/match|has/have) <plain_the:1> 's *[same $kind]
  0.3: matches/match <the:0> *[same $kind] wise
  0.3: has/have a [same $kind] in common with <the:0>
  0.3: has/have a [different $kind] (unlike|other than|that differs from) (that of|) <the:0>

# What can follow "is"

state: |
  20: [is $attribute]
  2: <made> [is $material]
  1.5: [is $verbing (up|down|out|around)??]
  0.8: being? [is $verbed]
  0.5: (colored|coloured|painted|of|a shade of) [is $color]
  0.5: [is $attribute] (in color|in colour|in shape|in size|colored|shaped|looking)
  0.5: (switched|turned|powered|)? [is (on|off)]
  0.2: (marked|marked as|labelled|labeled|listed as|flagged as|described as|considered) [is $attribute]
  0.3: (left|kept|getting) [is $attribute]
  0.3: (a bit|a little|quite|rather|somewhat|fully|totally|kind of|all) [is $attribute]
positive: |
  9: <state>
  22: [rel <being>] <object>
  2: <side>
  1: <alike>
  1: [rel <than>] (<the:0>|<peer>)
  0.5: the? [rel <nearest>] <the:0>
  0.3: [rel between] <plain_the:0>=a and <plain_the:0>>a!and
  0.25: [rel <being>] the [quantity (most|fewest|least)]>a [a <nominal:2>]=a
  0.5: (located|situated|positioned|placed|standing|sitting|lying|somewhere|seen|shown|found|parked|more) <side>
  0.5: (to|on) <plain_the:1> 's *[rel (left|right)] side??
  0.3: [rel <comparative>] in <photo> [more than] <the:0>
predicate: |
  30: <positive>
  3.5: [not not] *<positive>
  1: both?? <state> and <state>!and
  0.9: both?? <positive> (and|and|and also|while) <positive>!and
  0.5: <positive> (but|and|yet) [not not]>a <positive>=a!and
  0.3: either <positive> or <positive>!or
  0.15: [not neither] *<state> [not nor]>a <state>=a!or
  0.15: [not not] *<state> or <state>!or
did: |
  20: [rel <doing>] <object>
  1.5: (looks/look|seems/seem|appears/appear|seems/seem to be|appears/appear to be) <state>
  1: <has_alike>
  1.6: <have_there>
  0.5: has/have (a|the|) [is $attribute] (color|colour|shape|pattern)
  0.7: [rel <doing>] (the|) [quantity (most|most|fewest|least|more|fewer|largest number of)]>a [a <nominal:2>]=a
  0.3: [rel lacks/lack] <a:0>
  0.3: [rel has/have] got? <simple:0> in <its> [more hand/hands]
  0.4: (has/have been|gets/get|remains/remain|stays/stay) <state>
  0.4: (lies/lie|sits/sit|stands/stand|appears/appear|falls/fall) <side>
  0.4: (seems/seem to be|appears/appear to be|happens/happen to be|looks/look like <it> is) <positive>
  0.2: comes/come in [is $color]
  0.3: (has/have|covers/cover|occupies/occupy|takes/take up) the [is (greatest|largest|biggest|smallest|most|least) (area|size|height|width|space|box|bounding box)]
  0.3: [rel (takes/take up|covers/cover|occupies/occupy|has/have a) (more|less|bigger|larger|smaller) (space|area|room) than] <the:0>
have_there: |
  4: has/have got?? (<a:0>|<a:0>|<counted:0>) *[inward <being>] (it/them|it/them|him/them|her/them)
  1.5: [rel has/have] got?? (<a:0>|<a:0>|<plain_the:0>) [more on]
  0.5: [rel has/have] got <a:0>
does: |
  12: <did>
  1.3: does/do [not not] *<did:2>
  0.5: [rel <doing>] <simple:0> and <did>!and
  0.3: [rel <doing>] <simple:0> (and|but) <be> <predicate>!and
gap: |
  8: <subject> <be> *[inward <being>]
  2.5: <subject> *[inward <doing>]
  0.5: <subject> <be> [not not] *[inward <being>]
  0.2: <subject> <do> [not not] *[inward <to_do>]
  0.3: <subject> (has/have got|has/have) *[rel <preposition>] (it|them)
  0.3: <subject> *[inward has/have] got? [more on]
subject: |
  10: <the>
  1: <a>
gap_clause: <gap>
short_restriction: |
  [rel (<preposition>|<preposition>|$verbing|with)] <plain_the:0>
restriction: |
  12: [rel <being>] <object>
  2.5: [rel (with|with|with|of|of|in|without|from|belonging to)] (<simple:0>|<simple:0>|<object>)
  0.7: with (<a:0>|<a:0>|<plain_the:0>|<counted:0>) *[inward <being>] (it/them|it/them|him/them|her/them)
  0.3: [rel with] the [quantity (most|fewest|least)]>a [a <nominal:2>]=a
  7: <that> <be> <predicate>
  3.5: <that> <does>
  5: (that|that|which|whom|||) <gap_clause:0>
  0.5: *[inward <preposition>] (which|which|whom) <the:0> (is|are|sits|stands|is sitting|rests|lies)
  1.3: <side>
  0.4: <extreme>
  0.5: <that> <be> <extreme>
  0.5: <made> [is $material]
  0.5: [not not] *[rel <being>] <object>
  0.3: the? [rel <nearest>] <the:0>
  0.3: [rel <than>] <the:0>
  0.3: (with|of|having) the same [same $kind] as <the:0>
  0.4: [rel whose] [a $name]=a <be> <predicate>>a
  0.2: [rel in] [a $color]
  0.15: (named|called) [is $proper]
  0.5: where <the:0> *[inward ($verbs|sits|stands|lives|works|is $verbing|is $verbed)]
  0.25: *[inward where] <the:0> (is|are)
  0.4: [more (<particle>|<preposition>)] (which|which|whom) <the:1> (is *[inward ($verbing|$verbed)]|*[inward $verbs])
  0.3: [is (sitting|standing|lying|hanging|parked|sleeping|$verbing)] (there|here|)
  0.3: (that|) (you|i|we) (can see|see|spot) *[rel <preposition>] <plain_the:0>
  0.2: (painted|colored|coloured) [is $color]
  0.2: (that|which) (you|i|we) (can see|see|have|know of) *[rel <being>] <plain_the:0>
  0.15: (to|on) <plain_the:1> 's *[rel (left|right)]

# Words that ask for nothing

# These may be left out of any query.
harmless: |
  (is|are|was|were|be|been|being|has|have|had|do|does|did|got|get|it|its|they|them|their|he|she|his|her|him|that|which)
  (who|this|these|those|a|an|the|of|there|here|one|ones|i|me|we|us|you|my|our|your|so|well|some|any|else|'s|'re|'d|')

here: |
  8: in <photo>
  3: (here|in here|around|anywhere|at all|present|visible|in view|in sight|shown|pictured|around here|out there)
  1: anywhere in <photo>
  0.5: (on|within|across) <photo>
  0.3: (in this|over there|on show|on display|to be seen|on record|in the data|in the whole scene|on screen)
  0.2: (as we look at <photo>|from my point of view|as far as you can tell|as seen here|according to <photo>|in this one)
  0.5: (somewhere|anywhere around|on board|in stock|in there|about|lying around|on earth|among all these things)
  0.5: (in|at|on) (this|the|our) (diagram|setup|place|list|data|drawing|illustration|layout|map|model)
  0.2: (aboard|onboard|on site)
seen: |
  5: <be> there
  3: (do|can) (you|you|we|i) (see|see|spot|find|count|make out|notice)
  2: <be> (visible|shown|pictured|present|depicted|here|listed|recorded|around|seen|in <photo>|in <photo>)
  1: (can be (seen|found)|appears/appear|exists/exist|shows/show up|do we have|have we got|do i have|have you got)
  0.4: does <photo> (show|contain|have|include|depict)
  0.6: (do they (have|keep|own)|did they (bring|put)|have they (got|put)|is/are there to see|does/do there appear to be)
  0.5: <be> (observable|in view|in sight|on display|to be seen|displayed|included|featured|in evidence|in frame|on hand)
  0.4: (can be (counted|spotted|made out)|do we (run|own|keep|use)|<be> (to hand|in use|about|on board|in stock|left))
  0.2: <be> (aboard|on site|onboard)
total: (in total|altogether|in all|total|overall|all together|combined|all told|together|all in all)
aside: |
  (currently|actually|exactly|really|right now|now|still|just|also|even|at the moment|presently|right)
  0.5: (please|again|then|though|maybe|perhaps|possibly|by any chance|definitely|precisely|um|uh|like|anyway)
  0.2: (today|at present|basically|honestly|indeed|truly|specifically|roughly|physically|simply|already)
  1: (currently|actually|exactly|still|also|yet|ever|too|as well|by chance|clearly|apparently|right now)
  0.5: $adverb
  0.6: in <photo>
  0.3: (somewhere|anywhere|first|here|ever|on earth|in fact|for sure|at this point|these days)
  0.2: (itself|in turn|for its part|himself|herself)
think: (do you think|would you say|do you reckon|do you suppose|do you believe)
kind_of: (kind/kinds|type/types|sort/sorts|kind|type) of
tell: |
  6: (can you|could you|would you|will you|can u|)  please?? (tell me|tell me|tell us|say|let me know|check|show me)
  2: (do you|would you|do you happen to|does anyone|does anybody|do we|would you happen to) know
  2: i (want|need|would like|'d like|'d love|just need|just want|wanted|have) to (know|find out|check|see)
  2: (i wonder|i was wondering|i 'm wondering|i am curious|i 'm curious|just wondering|wondering|curious)
  2: (any idea|any clue|remind me|find out|figure out|work out|check|see|confirm|verify|determine|report|state)
  0.7: (can you|could you|help me) (remind me|find out|figure out|work out|confirm|verify|see|tell|determine)
  0.5: (would you mind telling me|mind telling me|do you remember|i forget|i forgot|i can not remember|not sure)
  0.3: (double check|have a look and tell me|look and see|i 'm trying to (work out|figure out|find out)|let 's see)
  0.8: (may|can|could|might) i (know|ask|check|find out)
  0.5: (just|kindly|now|quickly|go|please|pls) (tell me|say|check|see|let me know|confirm|advise|indicate|clarify|inform me)
  0.4: (is it possible to (know|tell|say|see)|are you able to (tell|say|see)|i (need|want) you to (tell me|check|say)|i 'd be grateful to know|have you any idea|do you have any idea|can you make out|can you work out|explain|specify|identify|establish|test)
give: |
  5: (can you|could you|would you||||) please?? (give me|tell me|show me|give|name|identify|state|report|find|get me)
  1: (i need|i want|i 'd like|do you know|i want to know|i need to know|i would like to know|let me know|remind me of)
  0.6: (look up|point out|provide|specify|return|get|check|say|gimme|fetch|pick out|point to|show|determine|select)
  0.8: (output|display|print|retrieve|pull up|bring up|read out|mention|share|indicate|highlight|call out|single out|spot|search for|look for|reveal|supply|note|work out|figure out|find out|find me)
  0.5: ((may|can|could) i (know|have|get|ask for|see)|just (tell me|give me|name|say)|kindly (give|state|provide|tell me)|i 'm after|i am looking for|what about|how about|let me have|let me see)
  0.5: (just|only|simply|requesting|need|want|calculate|compute|log|record|describe|define|got)
topic: |
  5: <the> (,|,|.|)
  2: (as for|about|regarding|speaking of|look at|see|take|consider|you know|check|find|what about|as to|now) <the> (,|.)
  1: (i 'm looking for|i am looking at|i can not find|i need|i see|i lost|i 'm curious about|take a look at) <the> (,|.)
  1: (there 's|there is|i see|i can see|i noticed) (a|an) [the <nominal:1>] <restriction:1>? (,|.)
  0.6: (look|oh look|hey look|wow|ooh) ,? (a|an|the|at the|at that) [the <nominal:1>] (,|.)
  0.8: [the <nominal>] (,|.)
  0.6: <the> <be> (so|really) (cute|nice|lovely|cool|pretty|adorable) (,|.)
  1.5: <the:1>>r (is [inward <being>]=r|[inward <doing:1>]=r) (*[the (something|someone|somebody)]|(a|an) *[the <nominal:1>]) (,|.|.)
  0.7: [chatter <babble>] (about|check|at|on|for|with|see) <plain_the> (.|,)
  0.5: (i do not see|i can not see|i need|i 'm looking for|i want|my $bare said there was|there should be|we need) (a|an) [the <nominal:1>] (somewhere|here)?? (,|.)
  0.5: (check|find|take|look at|pick|inspect) <the> and (tell me|say|let me know|report)
greeting: |
  6: (hey|hi|hello|ok|okay|so|well|um|hmm|uh|alright|right|yo|please|and|now|oh|also|wait|sorry|hey there|hi there)
  3: (quick question|quick one|one more thing|just curious|out of curiosity|by the way|excuse me|btw|real quick|question)
  2: (just checking|just to check|to be sure|good morning|last one|next question|before i forget|one more|quick check)
  1: (sorry to bother you|if you do not mind|when you get a chance|i have a question|let me ask|silly question|be honest)
  3: <small_talk>
  1.5: <babble> (,|.)
  0.8: (omg|lol|wow|ooh|oi|hiya|howdy|morning|greetings|er|erm|ah|look|listen|say|okay so|hang on|hold on|yeah|dude|mommy|q)
babble: <babbled> <babbled>? <babbled>? <babbled>? <babbled>?? <babbled>??
babbled: ($bare|$verb|$verbing|$attribute|$verbed|$adverb|i|i|we|my|i 'm|it 's|to|for|a|the|of|and|so|this|you|not|with)
small_talk: |
  (i|we) ('m|am|'re|are|was|have been) (just|still|)? $verbing (the|my|our|a|some|)? $bare? (today|tonight|here|again|now|)?
  (i|we) (need|have|want|forgot|am about|'m going|'m trying|promised) to $verb (the $bare|it|this|something|up|later|soon|)
  (i|we) (can not|could not|do not|did not) (see|tell|remember|$verb) (well|much|from here|anything|a thing|my $bare|)
  (my|our) $bare (is|was|keeps|wants to know|asked|is asking|needs this|says hi) ($attribute|$verbing|)
  (for|before|after) (the|my|our|a) $bare $bare?
  (before|while|since|as|when) (i|we|you) ($verb|are at it|'re here|go|leave|start) (up|out|it|this|)
  (i 'm|i am|it 's|it is|that 's|this is|sorry i 'm) (a bit|so|really|too|)? ($attribute|new here|late|lost|in a hurry)
  (sorry|apologies|thanks) (for|about) (the|all the|my) $bare
  ($attribute|nice|great|lovely|long|what a) (day|picture|photo|one|$bare)
  (this|it) (may|might) (be|sound) (a|) $attribute (question|) but
  (hey|hi|hello|ok|dear|thanks) ($proper|$bare|buddy|mate|friend|assistant|bot|again)
  (i|we) ('m|am|'re|feel) (a bit|so|really|)? $attribute (of|to|about|with|at) $bare
  (i|we) ($verbed|just $verbed|got back from|came from|heard about) (the|my|a|our) $bare
  ($verbing|running|working) (late|$bare|on my $bare|here)
  (something|it|that) (smells|looks|sounds|seems|feels) ($attribute|off|odd)
  (i|we) (can never|always|never|keep) ($verb|remember|forget|$verbing) (this|it|this up|)
thanks: |
  5: (please|thanks|thank you|pls|plz|thx|cheers|for me|if you can|thanks a lot|by the way|if you know|if possible|lol)
  1: (do you know|any idea|can you tell|just curious|just wondering|i forget|if any|thanks in advance|ta|mate)
  0.7: (i (need|want|have) to know|i can not (tell|see|remember)|i would appreciate it|that would help|let me know)
  0.5: (many thanks|thanks so much|much appreciated|if you do not mind|when you can|asap|quickly|i think|i guess|huh|eh|dude|sir|hmm|i wonder|just checking|be specific|in one word|one word only)
  0.4: (nothing else|that 's all|over|and nothing more|going left to right|by name|if i may ask|may i ask|i mean $attribute|i mean the $bare)
