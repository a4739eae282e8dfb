# Ways to word each operation, for training the reader. grammar.py explains the notation.
# `X` is asked outright, and `X_told` follows "tell me". `<@>` stands for the operation being worded.

question: |
  60: <body>
  7: [chatter <greeting>] (,|,|.|) <body>
  1: [chatter <greeting> ,? <greeting>] (,|.|,|but|so) <body>
  3: <body> (,|.|) [chatter <thanks>]
  1: <body> (.|,|.) [chatter <small_talk>]
  1.5: [chatter <greeting>] (,|.|) <body> (,|.|) [chatter <thanks>]
  1.5: (in|looking at|from|based on|according to|going by) <photo> ,? <body>
  2: [chatter <babble>] (,|.|.) (so|but|anyway|and|)? <body>
  0.7: <body> . [chatter <babble>]
  1: (and|so|now|but|ok|also|then|please|just) <body>
body: |
  20: <@>
  2: <@> <here>
  3.5: <tell> <@_told> <here>??
  0.7: <tell> (,|.|) <@>

verify: |
  24: <be> <the> <predicate>!claim
  7: <do> <the> <does:2>!claim
  2: <be> (<a>|<a>|<counted>) <predicate>!claim
  1.5: <do> (<a>|<a>|<counted>) <does:2>!claim
  6: (is|are|are) <all> <predicate:2>!claim
  2: (does|do) <all> <does:2>!claim
  1: are <the:2>=a [quantity (all|all|both|each)] <predicate:2>!claim
  0.4: do <the:2>=a [quantity (all|both|each)] <does:2>!claim
  0.7: (is|are) <all> ,? <except>!except ,? <predicate:2>!claim
  0.5: (is|are) <all> <predicate:2>!claim ,? <except>!except
  0.3: <except>!except , (is|are) *<all> <predicate:2>!claim
  2: are both? <pair> both?? <predicate:2>!claim
  0.8: do both? <pair> both?? <does:2>!claim
  0.9: (is|are) either <the:1> or <the:1>!or <predicate:1>!claim
  0.3: does either <the:1> or <the:1>!or <does:2>!claim
  0.4: is [quantity neither] *<the:1> nor <the:1>!or <predicate:1>!claim
  1.5: <be> <the> (a|an|a kind of|a type of|a sort of) [a <nominal>]!claim
  0.7: <be> <the> (the [the <superlative> $name?]!claim|the [the <superlative> <generic>]=b!claim <restriction>>b)
  0.6: <be> <the> <extreme>!claim
  0.5: <be> <plain_the> the [the (one|<nominal>)]=b!claim <restriction>>b
  0.5: <be> <the> the [quantity only]>b [a <nominal>]=b!claim <restriction>?>b
  0.6: <be> <plain_the> <owner>>b [the $name]=b!claim
  0.3: is the (color|colour|material|shape|size) of <the> [is $attribute]!claim
  0.3: is <the:1> 's (color|colour|material|shape) [is $attribute]!claim
  0.3: has/have <the> [rel got]=r!claim <a:0>>r
  0.3: has/have <the> been (<state>|[rel $verbed (by|<particle>)]=r <object>>r)!claim
  11: <there> <sought> <here>??
  8: <there> <a> <here>?? (<predicate>|<predicate>|<that> <be> <predicate>|<that> <does>)!claim
  1.5: <there> <counted> (<predicate>|<that> <be> <predicate>)!claim
  2.5: <there> <two> (<predicate>|<that> <be> <predicate>)!claim
  1.5: <be> (<a>|<a>|<plain_the>|<counted>) (present|visible|shown|here|there|around|pictured|observable|in sight|to be seen|in <photo>|in <photo>)
  0.4: are both? <simple:0> and <simple:0>!and both?? (present|visible|here|there|in <photo>)
  0.4: <do> <a> (exist|appear|show up)
  0.7: <there> <a> <predicate>!claim ,? <except>!except
  0.5: <there> <a> <except>!except <predicate>?!claim
  0.4: <except>!except ,? <there> *<a> <predicate>!claim
  0.4: <be> there [quantity (only|just|nothing but)] *[a <nominal>] <predicate>!claim
  1: (is|was) (this|it|that) (a|an) [a <nominal:1>]
  0.3: is it [is $attribute]!claim
  4: <be> <group> (all|both)?? (of|made of|in)?? the same [same $kind]!claim
  2: do <group> (all|both)?? (have|have|share) (the same|the same|a|a common|matching) [same $kind]!claim
  1.5: (are|do) <group> (of|have|made of|)? a?? different [different $kinds]!claim
  0.7: do <group> (match|agree) in [same $kind]!claim
  0.5: (do <group> differ|are <group> different) in [different $kind]!claim
  0.4: are <group> (alike|identical|equal|the same|similar) in [same $kind]!claim
  0.6: (is|are) the [same $kinds]!claim of *<group> (the same|identical|equal|alike)
  0.4: (is|are) the [different $kinds]!claim of *<group> different
  0.6: is the [same $kind]=k!claim of *<the:0> (the same as|identical to|equal to) (that of|the <kind_word> of|) <the:0>>k
  0.5: is the [different $kind]=k!claim of *<the:0> different (from|than|to) (that of|the <kind_word> of|) <the:0>>k
  0.3: does the [same $kind]=k!claim of *<the:0> match (that of|the <kind_word> of|) <the:0>>k
  0.3: is <the:1> 's [same $kind]=k!claim the same as <the:1>>k 's
  0.3: same [same $kind]!claim (,|.|for) *<pair>
  0.3: <pair> (,|.|) same [same $kind]!claim
  1.2: are <group> [rel (<preposition>|<tie>|$verbing|$verbing <particle>)]=r!claim [a (each other|one another)]>r
  0.3: do <group> [rel <to_do>]=r!claim [a (each other|one another)]>r
  0.7: are <pair> [rel (connected|adjacent|married|linked|touching|neighbors|friends|siblings|$verbed)]!claim together??
  4: (are there|are there|do you see|do we have|is there) <versus>
  0.5: <versus>
  0.8: are [quantity (more|fewer)]=q *[a <nominal:2>] <positive>!claim than <positive>>q
  0.5: (do|does) <the:2> [quantity outnumber]=q <the:2>>q
  0.7: is the (number|count) of *<counted_things> [quantity <number_relation>]=q (the number of|that of) <counted_things>>q
  0.7: (are there|is there) [quantity (the same number|an equal number|equal numbers)]=q of *<counted_things> (and|as) <counted_things>>q
  0.3: is the (number|count) of *<counted_things> [quantity (<amount>|equal to $number|greater than $number)]
  1: <do> <the> [rel <to_do>]=r!claim [quantity (more|more|fewer|less|as many)]=q>b [a <nominal:2>]=b>r (than|than|as) <simple:0>>q (does|do)??
  0.4: <be> <the> [rel $verbing]=r!claim [quantity (more|fewer|as many)]=q>b [a <nominal:2>]=b>r (than|than|as) <simple:0>>q is??
  2.5: <statement> (,|,|.|) (right|correct|yes|no|true|yeah|is not it|is it|are not they|true or false|yes or no|am i right)
  2: <statement>
  2.5: (is it true|is it the case|is it correct|true or false|confirm|verify|does it look like|do you think|would you say|does it seem|is it right|am i right|yes or no|can you confirm) (that|that|,|) <statement>
  1.5: <topic> <be> <it> <predicate>!claim
  0.5: <topic> <do> <it> <does:2>!claim
  0.4: <short_restriction>!claim , <there> *<a>
  1.2: <be> <the> <predicate>!claim (or not|or what|or no|, yes or no)
  0.4: (is/are|is/are|does/do) not <the> <positive>!claim
  2.6: (any|any|a|got any|got a|see any) [a <nominal>] <predicate>?!claim
  0.5: [a <nominal:1>] <predicate>!claim
  1.2: [a <something>] (<predicate>|<predicate>|<does>)!claim
  1.2: [the <nominal>] <predicate>!claim
  0.4: <all> <predicate>!claim
  0.4: <counted> <predicate>?!claim
  0.5: (is|was) it <the:1> (who|that) (is|'s) <positive>!claim
  0.3: (is|was) it <the:1> (who|that) <did:1>!claim
  0.6: <be> <the> (a|an) [a <modifier> one]!claim
  0.5: <be> <plain_the> the one/ones (who is|that is|) <positive>!claim
  0.4: would <the> (be|happen to be) <positive>!claim
  0.5: has/have <the> been (left|)? <positive>!claim
  0.3: have <group> got the same [same $kind]!claim
  0.4: <pair> (,|.) (are they|do they have) (one and|)?? the same [same $kind]!claim
  0.6: are <group> (both|all)?? [rel <being>]=r!claim the [a same ($name|$name|place|thing)]>r
  0.4: do <group> (both|all)?? [rel <to_do>]=r!claim the [a same ($name|$name|place|thing)]>r
  0.6: (is <photo> showing|was <photo> taken (at|in)|is this a (picture|photo) of|is this an image of) (<a:1>|<plain_the:1>)
  0.2: is [is $material]!claim used to make *<the:0>
  0.5: <do> <the> have (a|an|the|) [is $attribute]!claim (<kind_word>|length|height|size|look|appearance|finish)
  0.8: (verify|check|confirm|true or false|yes or no) (.|,) [the <nominal>] <positive>!claim
  0.3: (is|are) <the> <be>?? <positive>!claim (,|.) (yes or no|true or false|right|correct)
  0.5: does <the:1>>o have *<a:0> [rel <preposition>]=r!claim (his|her|its|their) [the <nominal:1>]=o>r
  0.9: are *<counted_things> [quantity (more|less)]=q (numerous|common|plentiful|frequent|abundant) than <counted_things>>q
  0.3: are *<counted_things> and <counted_things>>q [quantity (equal|the same)]=q in number
  0.3: are *<counted_things> [quantity as many]=q as <counted_things>>q
  0.6: are <group> [same (colored|coloured|shaped|painted|sized)]!claim (the same|alike|identically|the same way)
  0.3: are <group> [different (colored|coloured|shaped|painted|sized)]!claim differently
  1: are <group> (all|both)?? <made> (the same [same (material|material|stuff|substance|fabric|metal|thing)]|different [different (materials|stuff|things)])!claim
  0.5: do <group> (match|resemble) (each other|one another) in [same $kind]!claim
  0.4: do <group> have (a|one|their) [same $kind]!claim in common
  0.3: do <group> match [same $kind]!claim wise
  0.5: (compare|take|look at|consider|) <plain_the:1> (and|with|to|vs|versus) <plain_the:1>!and (.|,) (is the [same $kind]!claim the same|same [same $kind]!claim|are they the same [same $kind]!claim|do they (share a|have the same) [same $kind]!claim)
  0.5: is <the:1> 's [different $kind]=k!claim (different|distinct) (from|to|than) <the:1>>k 's
  0.3: is the [different $kind]=k!claim of *<the:0> unlike (that of|) <the:0>>k
  0.3: does the [different $kind]=k!claim of *<the:0> differ from (that of|the <kind_word> of|) <the:0>>k
  0.3: does <the:1> 's [same $kind]=k!claim match <the:1>>k 's
  0.5: (is|are) <all> [a <modifier> one/ones]!claim
  0.6: (is|are) <all> (a|an|) [a $name]!claim
  0.3: (is|are) <the> [not not]>n (a|an) [a <nominal>]=n!claim
  0.3: is [quantity (at least one|either|one|any|neither)] of *<plain_the:1> and <plain_the:1>!and <positive>!claim
  0.6: (is|are) (any|any of the) [a <nominal>] either? <state>=a!claim or <state>>a!or
  0.4: is [a <something>] [rel <being>]=r!claim <options>>r
  0.4: (might|could|may) there be <sought>
  0.5: are <the:1>=a>r and <the:1>>a!or both?? [inward <being>]=r (the same [same $kind]!claim (of|) *[the $name]|*[the <names:2>] of the same [same $kind]!claim|different [different $kind]!claim *[the <names:2>])
  0.4: do (<the:1>=a>r and <the:1>>a!or|(the|the two|both) [a <nominal:2>]>r) [inward <to_do>]=r (the same [same $kind]!claim *[the $name]|*[the <names:2>] of the same [same $kind]!claim|*[the <names:2>] of different [different $kinds]!claim)
  0.4: (i do not see|i can not see|i need|i 'm looking for|we need|i want) (a|an|any) [a <nominal:1>] (,|.) (is there|do you see|do we have|are there) (one|any)
  0.3: is the (color|colour|material|shape) of <the> (a|) [is $attribute]!claim one
kind_word: (color|color|colour|material|material|shape|size|pattern|length|height|state|condition|texture)
there: |
  10: <be> there
  0.1: <be> their
  4: (do|can) (you|you|you|we|i) (see|see|see|spot|find|notice)
  1.2: (do (we|you|i|they) (have|have|keep)|have (we|you|they) got)
  1: does <photo> (contain|show|have|include|feature|depict)
  0.4: (would there be|might there be|is there not|does there (appear|seem|happen) to be|does there exist)
sought: |
  8: <a>
  3: <counted>
  5: <two>
two: |
  4: either? <a> or <a>!or
  3: both? <a> and <a>!and
  1: (any|a) [a <nominal>] or [a <nominal>]!or
  0.5: [quantity neither] *<simple> nor <simple>!or
  0.4: <simple> , <simple>=b!or ,? or <simple>>b!or
  0.4: <simple> , <simple>=b!and ,? and <simple>>b!and
  0.6: <a> (but|and) <counted>!and
  0.6: <counted> or <counted>!or
  0.2: <simple> as well as <simple>!and
counted_things: |
  [a <nominal:2>] <restriction:2>??
number_relation: (greater than|larger than|higher than|less than|smaller than|lower than|equal to|the same as|more than)
versus: |
  6: [quantity (more|more|fewer|less)]=q *<counted_things> than (there are)?? <counted_things>>q
  2: [quantity (as many|just as many|at least as many|exactly as many|twice as many)]=q *<counted_things> as (there are)?? <counted_things>>q
  2: [quantity (more|more|fewer)]=q *[a <nominal:2>] <short_restriction> than (there are)?? <short_restriction>>q
  0.6: [quantity as many]=q *[a <nominal:2>] <short_restriction> as <short_restriction>>q
  1: [quantity (more|fewer)]=q *[a <nominal:2>] than [a <nominal:2>]>q <short_restriction>!claim
statement: |
  8: <the> <be> <predicate>!claim
  3: <the> <does>!claim
  4: there <be> <sought>
  2.5: there <be> (<a>|<a>|<counted>) <predicate>!claim
  2: (<a>|<counted>) (<be> <predicate>|<does>)!claim
  2: <all> ((is|are) <predicate>|<does>)!claim
  0.7: both?? <pair> are both?? <predicate:2>!claim
  0.7: <group> (are|have) the same [same $kind]!claim
  0.7: there are <versus>
  0.3: there (might|may|could) be <sought>
  0.4: <photo> (has|contains|shows|includes) <sought>
  0.4: (you|we|i) (can see|see|have) <sought>
verify_told: (if|whether|if|whether|whether or not) <statement> (or not)??

choose: |
  8: <be> <the> <states>!claim
  2: <do> <the> (look|seem|appear) <states>!claim
  3: (what|which) <kind_word> <be> <the> (made of)?? (,|,|.|) <states>!claim
  0.7: what (is|'s) the <kind_word> of <the> (,|.) <states>!claim
  0.5: what <be> <the> (made of|doing) (,|.) <states>!claim
  0.6: (what|which) <kind_of>? (<kind_word>|pose|activity) <think>? <be> <the> , <states>!claim
  4: <be> <the> <sides>!claim
  1.5: (on|in)? (which|what) (side|half|part) (of <photo>)? <be> <the> on? (,|.|) <sides>!claim
  5: <be> <the> <ways>!claim
  3: <be> <the> [rel <being>]=r!claim <options>>r
  1: <do> <the> [rel <to_do>]=r!claim <options>>r
  2: <be> <the> ,?? (a|an) [a <nominal>]=a!claim ,?? or (a|an) [a <nominal>]>a!or
  0.7: <be> <the> ,?? <options>!claim
  1: is (this|it|that) <options>
  7: <wh> <asked>!claim (,|,|,|.|) <options>!claim
  6: (which|which|which one|what|who) (is|is|'s|looks|sits|stands) <greater>!claim (,|,|,|.|) *<options>
  1.5: which [a <nominal:1>] (is|looks) <greater>!claim (,|.|) <options>!claim
  1.5: (is|are) <plain_the> or <plain_the>!or (<greater>|<greater>|<positive>)!claim
  0.5: does <plain_the> or <plain_the>!or <did:2>!claim
  1: (of|between|out of|which of) <plain_the:1> (and|and|or) <plain_the:1>!or (, which|, which one|, who|) is (<greater>|<greater>|<positive>)!claim
  0.8: <options> (,|.) (which|which one|who) (is <greater>|is <positive>|<did:1>)!claim
  1.8: (are there|do you see|do we have|) [quantity (more|more|fewer|less)] *<counted_things> or (more|fewer)?? <counted_things>!or
  1: (which|what) (are there|is there|do we have) [quantity (more|fewer|less)] of (,|.|) *<counted_things> or <counted_things>!or
  0.6: (which|what) (is|are) [quantity (more|less)] (common|numerous|frequent) (,|.|) *<counted_things> or <counted_things>!or
  0.6: are there [quantity (more|fewer)] *[a <nominal:2>] <short_restriction>=a!claim or <short_restriction>>a!or
  1: <topic> (<be> <it>)? (<states>|<states>|<sides>)!claim
  0.6: (<states>|<states>|<sides>)!claim (,|.) *<the>
  0.6: [the <nominal>] (<states>|<sides>)!claim
  0.7: (would you (say|call)|do you think) <the> (is|,|) (<states>|<options>)!claim
  0.4: what (is|would you call) <the> (,|.) <options>!claim
  0.6: which (one|) (takes|takes up|covers|occupies) [is (more|less) (space|area|room)]!claim (,|.) *<options>
  0.6: where (in <photo>)?? <be> <the> (,|.) (<sides>|<ways>)!claim
  0.5: [inward <preposition>]=r!claim *<wh:1> (is|are) <the:0>>r (,|.) <options>!claim
  0.3: (what|which) <kind_word> (makes up|is used for) <the:0> (,|.) <states>!claim
  0.5: (is <photo> showing|is this (a picture|an image) of|was <photo> taken (at|in)) <options>
  0.8: <be> <the> the [a <modifier> one]=a!claim or the [a <modifier> one]>a!or
  0.7: (what|which) <kind_of>? [a <nominal:1>] (is (it|this|shown|pictured)) (,|.) <options>!claim
  0.4: (would you call|what would you call) the (<kind_of>)? <kind_word> (of|that) <the> is?? ,? <states>!claim
  0.4: (relative to|compared to|compared with|with respect to|seen from) <plain_the:0>>b , <be> *<the> [rel (on the|to the|) (left|right)]=a!claim or [rel (on the|to the|) (left|right)]=b>a!or
  0.5: <sides>!claim (,|.) (where|which side) <be> *<the>
  0.4: (which|what) (side|half|part) (of <photo>)? , <sides>!claim , (contains|has|holds|shows|is) *<the:0>
  0.7: (compare|take|consider|look at|comparing) <plain_the:1> (and|with|to|vs) <plain_the:1>!or (,|.) (which|which one|who) is <greater>!claim
  0.3: <plain_the:1> (vs|versus) <plain_the:1>!or (,|.) (which|which one|who) is <greater>!claim
  0.5: which of the (two|) [a <nominal:2>] <asked:1>!claim (,|.) the [a <modifier> one?]=a!claim or the [a <modifier> one?]>a!or
  0.6: (which|which one|who|what) is the [is <comparative>]!claim (of|out of|between) *<plain_the:1> and <plain_the:1>!or
  0.5: (which|which one) (has|covers) (the|a) [is (bigger|larger|smaller|greater) (bounding box|box|area|size|height|width)]!claim (,|.) *<options>
  0.3: which (takes up|covers|fills|occupies) [is more]!claim of <photo> (,|.) *<options>
choose_told: (if|whether) <the> <be> (<states>|<states>|<sides>|<ways>)!claim
states: |
  8: <state> ,?? or (is it)?? <state>!or
  1.5: [is $attribute] ,? [is $attribute]=b!or ,? or [is $attribute]>b!or
  1: <made> [is $material] or (of|from)?? [is $material]!or
sides: |
  4: <side> or <side>!or
  4: (on the|on the|the|to the|) [is (left|right)] side?? or the? [is (left|right)]!or (side|half)?? (of <photo>)??
  2: (at the|in the|the|) [is (top|bottom|upper|lower)] or the? [is (top|bottom|upper|lower)]!or (half|part)?? (of <photo>)??
ways: |
  4: [rel (to the|to the|on the|) (left|right)] or [rel (to the|to the|on the|the|) (left|right) of]=b!or <the:0>>b
  1.5: [rel (in front|in front of|behind)] or [rel (behind|in front of)]=b!or <the:0>>b
  2: [rel (above|below|on|under|in|inside|outside|over)] or [rel (above|below|under|on|beside|outside)]=b!or <the:0>>b
  1.5: [rel <being>] or [rel <being>]=b!or <the:0>>b
  3: [rel <being>] <simple:0> or [rel <being>]=b!or <simple:0>>b
  0.7: [rel <comparative>] or [rel <comparative> than]=b!or <the:0>>b
greater: |
  6: the?? [is <comparative>] one??
  2: <extreme>
  0.8: [rel (closer|nearer|closest|farther|further) (to|from)] <the:0>
  0.3: the? [is (more|less) ($attribute|common)]

wh: |
  8: [a what]
  5: [a who]
  0.7: [a (which one|which)]
  0.2: who or [a what]
  9: (what|which|which) [a <nominal>]
  3: (what|which) <kind_of> [a <nominal>]
  1: (which|which one|who) (of|of|among) (the|the|these|those) [a <nominal:2>] <restriction:2>??
  0.8: (what|which) [a <nominal>] <short_restriction>
  0.3: [a (what|who)] <short_restriction>
asked: |
  12: <think>?? <be> <predicate>
  4: <does>
  9: <inverted:0>
  0.4: has/have been <positive>
  0.3: (can be (seen|found)|do you see|can you see|did they put|is/are there) <positive>
  0.7: <be> [not not] (a|an|) *[a $name]
  0.5: <be> (a|an|) [a <nominal>]
inverted: |
  9: <be> <subject> *[inward <being>]
  5: <do> <subject> *[inward <to_do>]
  0.4: <be> <subject> [not not] *[inward <being>]
  0.2: <do> <subject> [not not] *[inward <to_do>]
  0.4: <think> <gap>
  0.4: <do> <the> have *[rel <preposition>] (it|them)
  0.3: (does|do) <the> *[inward have] [more on]
  0.3: (has|have) <the> *[inward got] [more on]??
  0.5: (are|do) both? <pair> both?? *[inward (<being>|<to_do>)]
  0.4: (has <the:1> *[inward got]|does <the:1> *[inward have]) in (his|her|its|their) [more (hand|hands)]
  0.6: (has|have) <the> been *[inward ($verbed <particle>|$verbed by|$verbing)]
  0.3: (has|have) <the> got *[rel <preposition>] (it|them)
  0.3: did <subject> *[inward <to_do>]
  0.6: (does <the:1>>o have|has <the:1>>o got) *[rel <preposition>]=r (his|her|its|their) [the <nominal:1>]=o>r
told: |
  5: <be> <predicate>
  2: <does>
  5: <gap_clause:0>
name: |
  50: <wh:1> <asked:1>!claim
  1.5: <wh:1> (is there|do you see|can you see|can be found|can be seen|do we have|have we got|do we keep) <positive>!claim
  2: <wh:1> (is|'s|looks|sits) <extreme>!claim
  7: (what|what|what|which|who) (is|is|'s) <described> (called)??
  1.5: (what is|what 's) the name of <described>
  0.4: (how is <described> called|what do you call <described>|what would you call <described>)
  3: <give> (the name of)?? <described>
  1.5: <described>
  2: (what|which) <kind_of>? [a <nominal:1>] (is (this|it|that)|<seen:1>)
  0.7: (what|which) <kind_of> [a <nominal:1>] is <the:1>!claim
  0.2: (what|which) [a <nominal:1>] (was|is) <photo> taken (at|in)
  2: <the:1>>r (is|'s|) [inward <being>]=r!claim *(<wh:1>|[a whom])
  1: <the:1>>r [inward <doing:1>]=r!claim *(<wh:1>|[a whom])
  1.2: [more <particle>]>r *(<wh:1>|[a whom]) (is <the:1>>r [inward ($verbing|$verbed)]=r!claim|does <the:1>>r [inward $verb]=r!claim)
  0.5: [more by]>r *(<wh:1>|[a whom]) is <the:1>>r being?? [inward $verbed]=r!claim
  1: [inward <preposition>]=r!claim *<wh:1> (is|are) <the:0>>r
  0.5: [a whom] <inverted:0>!claim
  2: *[a whose] [the <nominal>]!owned <be> (it|this|that|these)?
  1.5: *[a whose] [the <nominal>]=a!owned <asked>>a
  0.7: *[a whose] <be> <the>!owned
  1.2: <topic>>r *<wh:1> (is|'s) [rel <being>]=r!claim (it|them|that|him|her)
  0.6: <topic>>r *<wh:1> [rel <doing:1>]=r!claim (it|them|that|him|her)
  1.2: <topic>>r *<wh:1> ((is|'s) <it:1> [inward <being>]=r!claim|does <it:1> [inward <to_do>]=r!claim)
  0.7: <short_restriction>!claim (,|.|) *<wh:1> (is there|do you see|is it|is that|do we have|sits there)
  0.4: <short_restriction>!claim (is|there is|there 's|sits) *[a what]
  0.7: <wh:1> (is it|is that|is the one) (that|who|) <told:1>!claim
  0.7: (something|someone|somebody) is <positive>!claim (,|.) *[a (what|who)] (is it|is that|)
  1.2: <wh:1> else?? <asked:1>!claim ,?? <except>!except
  0.8: <except>!except ,? *<wh:1> else? <asked:1>!claim
  0.5: <wh:1> else?? ,?? <except>!except ,?? <asked:1>!claim
  0.8: (of|among|out of) (the|all the) [a <nominal:2>] <restriction:2>?? ,? (which|which one|who|what) (is <predicate:1>|is <extreme>|<does:1>)!claim
  0.8: <wh:1> (appears|occurs|shows up|is seen|comes up|turns up|features) the? [is (most|least) (often|frequently|)]!claim <short_restriction>??
  0.6: <wh:1> (is there|are there|do we have) the? [is (most|fewest|least)]!claim of <short_restriction>??
  0.4: <wh:1> (takes|takes up|covers|occupies) the [is (most|least) (space|area|room)]!claim
  1: <the:1>>r (,|.|) [inward ($verbed by|$verbing|<preposition>|$verbed <particle>)]=r!claim *[a (what|who|whom)]
  0.6: (what|which) [a (place|room|location|<nominal:1>)] (is (it|this|shown)|could this be|does <photo> show|was <photo> taken (at|in))
  0.5: <topic>>r *[a (what|who)] (is|'s) it? being? [inward $verbed by]=r!claim
  0.4: [inward (<preposition>)]=r!claim *<wh:1> is <the:1>>r (kept|located|stored|placed|found)
  0.6: (who|what) (is|'s) <owner> *[the $bare]
  0.5: (something|someone|somebody) (is <positive>|was <positive>|<did:1>)!claim (,|.|.) *[a (what|who)] (is it|was it|is that|)
  0.4: <the:1>>r (is [inward <being>]=r!claim|[inward <doing:1>]=r!claim) (something|someone) (,|.) *[a (what|who)] (is it|is that|exactly|)
  0.6: *[a whose] [inward $bare]=r!claim is <plain_the:1>>r
  0.4: <the>!owned <be> *[a whose]
  0.5: (the|) [the (<generic>|$name)] <gap_clause:0>
  0.3: [a what] else is <positive>!claim (with|alongside|along with|besides) <plain_the:0>!except
  0.4: *[a whose] [the <nominal>]=a!owned is the [is $attribute]>a one
  0.8: <wh:1> <be> <short_restriction>!claim (and|that|which) <be> <predicate>!claim
  0.3: <topic>>r *[a (what|who)] <it:1> ('s|is) [inward <being>]=r!claim
described: |
  8: the <kind_of>?? [the <nominal:1>] <restriction:1>
  1: the [the <nominal:1>] <short_restriction> <restriction:1>
  3: the [the (<modifier>|<superlative>|<superlative>) ($name|<generic>)] <restriction:1>??
  0.6: the [the <frequent>] <kind_of> [more $bare] <restriction:1>??
  2: <owner> *[the <nominal:1>]
  1.5: the [the $bare] [rel of]=r <the:0>>r
  0.4: the [the (one|thing)] <restriction:1>
  0.4: the only [the <nominal:1>] <restriction:1>
name_told: |
  10: <wh:1> <told:1>!claim
  1: (what|who) <described> is called??
  0.6: *[a whose] [the <nominal>]=a!owned (this is|it is|that is|<told>>a)

list: |
  12: (what|which|which) (<kind_of:2>|two|three|other)?? [a <nominal:2>] <asked:2>!claim
  2: (what|which) <kind_of:2>?? [a <nominal:2>] <seen:2> <positive>?!claim
  2: (which|who) of (the|these) [a <nominal:2>] <restriction:2>?? <asked:2>!claim
  3: (what|who|which) are (all|all of)?? <several>
  0.6: what are the names of all?? <several>
  12: <enumerate> (all|all of|each of)? <several> (<seen:2>|you can see|you see|there are|we have)??
  3: <enumerate> (every|each) [a <nominal:1>] <restriction:1>?
  2: <enumerate> (all|any|) [a <nominal:2>] <restriction:2>?
  4: <enumerate> [a (everything|everything|everyone|everybody|anything|anyone|all)] (<restriction:1>|<restriction:1>|<state>)
  2: <enumerate> [a (what|what|who|whatever|whoever)] <told:1>!claim
  1: [a (what|who)] (all <asked:1>|are <predicate:2>)!claim
  1.5: (all the|all|the||) [a <nominal:2>] <restriction:2>
  0.4: [a <modifier> (things|stuff|objects|items)]
  0.6: [a (everything|everyone)] <restriction:1>
  0.6: (<enumerate> the|what are the|) [a contents] [rel of]=r <the:0>>r
  1.5: <enumerate> (<several>|[a (everything|everyone)] <restriction:1>) ,? <except>!except
  0.8: (what|which) other?? [a <nominal:2>] <asked:2>!claim ,? <except>!except
  0.6: (what|which) [a <nominal:2>] ,? <except>!except ,? <asked:2>!claim
  0.6: <except>!except ,? (what|which) other? *[a <nominal:2>] <asked:2>!claim
  0.5: <enumerate> (the|all the) [a <nominal:2>] and the? [a <nominal:2>]!and <positive>?!claim
  0.6: [a what] (is|'s|do you see|can you see|is there|is shown) in <photo>
  0.5: <several> (,|.) (list|name) (them|them all|it)
  1.5: (<wh:1> <asked:1>!claim|(what|which) [a <nominal:2>] <asked:2>!claim) (.|,) <them_all>
  1: ([a <nominal:2>] <restriction:2>?|<several>|[a everything] <restriction:1>) (,|.) (<them_all>|what are they|which ones|which are they)
  0.5: <topic>>r (<enumerate> *[a everything]|what *[a <nominal:2>] are) [rel <being>]=r!claim it
  0.4: <enumerate> [a those] (<restriction:2>|<gap_clause:0>)
  0.3: which are the [a <modifier> ones] <short_restriction>??
them_all: (please|) (list|name|give me|tell me|i want|i need) (them|them all|everything|all of them|all|each one|every one|everyone|each|each person|each item|it|it all)
enumerate: |
  6: (can you|could you|||||) please?? (list|list|list|name|name|enumerate|list out|itemize|list off)
  3: <give>
  1.5: (give me|make|i need|i want|can i get|can i have|write|i 'd like|show me|) (a|a|the) (list|full list|rundown|inventory) of
  0.7: (give me|tell me|list|i need) the names of
  0.4: (write down|run through|read out|rattle off|go through|call out|jot down|spell out|catalogue|collect|gather|round up|dump|inventory|recite|compile|walk me through|break down)
several: |
  the <kind_of:2>?? [a <nominal:2>] <restriction:2>
  0.4: the (different|various|distinct)?? [a <nominal:2>]
  0.2: the [a <nominal:2>] <short_restriction> <restriction:2>
  0.2: <owner> *[a <nominal:2>]
list_told: |
  (what|which) [a <nominal:2>] (<told:2>!claim|<told:2>!claim|there are|you see|we have)

count: |
  8: how many <tallied> <seen:2> <total>??
  14: how many <tallied> <total>?? <asked:2>!claim <total>??
  3: how many <tallied> <seen:2> (<positive>|<that> <be> <predicate>|<that> <does>)!claim
  2.5: how many <tallied> <total>?? <positive>?!claim
  8: <tally> <tallied> <restriction:2>? <total>??
  1: (count|count up|tally) ([a (everything|everyone)]|[a what] (is|'s)) <positive>
  0.7: <tally> how many <tallied> <told:2>!claim
  1: <tallied> <restriction:2>? (,|.|) (how many|how many|how many are there|how many of them|count them|count|total|qty|quantity|number|what 's the count|come to how many|number how many)
  0.7: <short_restriction>!claim ,? how many *<tallied> (are there|do you see|)
  0.7: (of|among|out of) (the|all the) [a <nominal:2>] <restriction:2>?? ,? how many <asked:2>!claim
  0.7: <the:1>>r ([inward <doing:1>]=r!claim|is [inward <being>]=r!claim) how many *<tallied>
  0.5: <topic>>r how many *<tallied> (are [rel <being>]=r!claim it|does it [inward <to_do>]=r!claim)
  0.4: there are how many <tallied> <positive>?!claim
  0.4: [inward <preposition>]=r!claim how many *<tallied> is <the:1>>r
  0.3: [more <particle>]>r how many *<tallied> is <the:1>>r [inward ($verbing|$verbed)]=r!claim
  0.3: how [a many] <asked:2>!claim
  1: how many <tallied> (<seen:2>|<asked:2>!claim) ,? <except>!except
  0.6: how many <tallied> ,? <except>!except ,? (<seen:2>|<asked:2>!claim)
  0.5: <except>!except ,? how many *<tallied> (<seen:2>|<asked:2>!claim)
  0.4: <tally> <tallied> <restriction:2>?? ,? <except>!except
  1.5: (how many|how many|<tally>) (different|distinct|unique|)? [kind (kinds|types|sorts|species|$kinds)] of *[a <nominal:0>] (<seen:2>|<asked:2>!claim)
  0.6: how many (different|distinct|unique|)? [kind $kinds] (are|do|does|are among|are on) *<the:0> (have|come in|)
  0.4: how many [kind (different|distinct|unique)] *[a <nominal:2>] (<seen:2>|<asked:2>!claim)
  1: how many [quantity (more|more|fewer)]=q *<counted_things> (are there)? than <counted_things>>q (are there)??
  0.3: how many [quantity (more|fewer)]=q *[a <nominal:2>] (are|are there) <short_restriction> than <short_restriction>>q
  0.3: (what is|what 's|<give>) the [a headcount] <short_restriction>
  0.5: <the:1>>r has how many *<tallied> [rel <being>]=r!claim it
  0.8: how many *<tallied> (does|do) <the:0>>r have [rel <being>]=r!claim (it|them)
  0.5: (total|count|tally) [a <nominal:2>] <restriction:2>??
  0.4: [a <nominal:1>] (count|total|tally)
  0.3: <there> (any|) [a <nominal:2>] <positive>?!claim (,|.) (and|if so|and if so|) ,? how many
  0.3: <the:1>>r (is [inward <being>]=r!claim|[inward <doing:1>]=r!claim) how *[a many]
  0.3: (got|have you got|do you have|is there) a (number|count|total|figure) (for|of|on) the? <tallied>
  0.3: how many *<tallied> [inward has]=r!claim <the:1>>r got?
  0.8: how many <tallied> (are there|are) <short_restriction>!claim <that> (are <predicate:2>|<does:2>)!claim
tallied: |
  16: [a <nominal:2>]
  2: of (the|the|these|those) [a <nominal:2>] <restriction:2>??
  1.5: [a <nominal:2>] <restriction:2>
  1: [a <nominal:2>] (and|and|or|plus) [a <nominal:2>]!or
  0.3: of <owner> *[a <nominal:2>]
tally: |
  5: (can you|could you||||) please?? (count|count|count|count up|tally|tally up|add up|total up|count off|sum up) (the|the|all the|all|)
  4: (what is|what 's|<give>|count) the total?? (number|number|count|total|amount|quantity|tally) of the??
  3: total?? (number|count|no|num|amount|headcount) of the??
  1: (give me|i need|do|can i get) a (count|tally|headcount|head count) of the?
count_told: |
  how many <tallied> (<told:2>!claim|<told:2>!claim|there are|there are <positive>!claim|you see|we have|you can see)

attribute: |
  16: (what|what|what|which) [kind $kind] <think>?? <be> *<the>
  7: what (is/are|'s) the [kind $kinds] of *<the:0>
  2: (what|which) [kind $kinds] <do> *<the> (have|have|come in)
  2: what (is|'s) *<the:1> 's [kind $kind]
  5: what <be> *<the> [kind <made>]
  2: (what|which) (kind of|type of)?? [kind material] <be> *<the> <made>?
  0.4: (what|which) [kind material] (makes up|is used for|was used to make|is used to make) *<the:0>
  0.3: (of|from|out of) (what|which) [kind material] <be> *<the> made
  0.3: (of|from) what <be> *<the> [kind made]
  0.8: (what|which) [kind (state|condition|position|mood|color|shape)] <be> *<the> in
  0.3: (in|of) (what|which) [kind $kind] <be> *<the>
  0.3: (what|which) [kind (color|colour)] <be> *<the> (painted|colored)
  0.6: (what|which) [kind $kind] *[the $name] <asked:1>
  2.5: how [kind $measure] <be> *<the>
  2: what <be> *<the> [kind doing]
  0.8: (what <do> *<the> [kind look] like|what <be> *<the> [kind like]|how <do> *<the> [kind (look|feel)])
  0.7: [kind describe] *<the:0>
  0.7: (what are|list|<give>) the [kind (attributes|properties|features|characteristics)] of *<the:0>
  4: (<give>|<give>|describe|list) the [kind $kinds] of *<the:0>
  0.8: <give> *<the:1> 's [kind $kind]
  2.5: the?? [kind $kinds] of *<the:0>
  1.2: *(<plain_the:1>|[the <nominal:1>]|<the:1>) ('s|,|) [kind $kind]
  1.5: *<the> (<be>|<be>|has/have|<be> of) (what|which) [kind $kind]
  0.5: *<the> <be>? [kind <made>] what
  2: *<topic> (what|which) [kind $kind] (<be> <it>)?
  0.7: *<topic> what (is|'s) <its> [kind $kind]
  0.6: *<topic> what <be> <it> [kind (<made>|doing)]
  2.5: (on|on|in|at|to) (which|what) [kind (side|side|side|half|part)] (of <photo>)? <be> *<the>
  2.5: (which|what) [kind (side|side|side|half|part)] (of <photo>)? <be> *<the> (standing|sitting|located|placed|lying|situated)?? (on|on|in|)
  0.4: *<the> <be> on (which|what) [kind side] (of <photo>)??
  0.4: *<topic> (which|what) [kind side] (<be> <it> on)?
  1.5: (what is|what 's|which is|<give>|) the [is <frequent>]>k [kind $kind]=k (of|among|for|among all|of all) *(<the:2>|[the <nominal:2>])
  0.6: (what is|what 's|) the [is <frequent>]>k *[kind $kind]=k
  0.5: (what is|what 's|) the [is <frequent>]>k *[the $bare] [kind $kind]=k
  0.9: (what|which) [kind $kind]=k (is|appears|occurs|turns up|shows up|is seen) the? [is <frequent>]>k (among|for|of|on|in|across|amongst) *<the:2>
  0.4: (what|which) *[kind $kind]=k (is|appears|occurs) the? [is <frequent>]>k
  0.7: (what|which) [kind $kind]=k (are|do) [is most]>k (of the|) *[the <nominal:2>] <restriction:2>?? have??
  0.3: what are [is most]>k (of the|) *[the <nominal:2>] [kind <made>]=k
  0.5: (what|which) [kind $kind] (are|do) (both)? *<pair> (share|have in common|both have|)
  0.3: (what|which) [kind $kinds] <seen:2>
  0.4: (how is|what is|what 's) the [kind weather] (like|today|)
  0.6: (of|among|between) the (two|three|)? *[the <nominal:2>] <restriction:2>?? ,? what [kind $kind] is the one (<extreme>|<restriction:1>)
  0.3: what [kind makes up] *<the:0>
  0.4: *<the> <be> made (from|of|out of) (what|which) [kind material]
  0.4: (what|which) [kind $kind] has/have *<the> got?
  0.4: *<topic> (what is|what 's|tell me|give me) the [kind $kind] (of it|of that|)
  0.4: *<topic> <it> (<be>|has/have|is having) (what|which) [kind $kind]
  0.3: (what|which) <kind_of> [kind $kind] <be> *<the>
  0.3: (what|which) [kind $kind] would *<the> be
  0.3: [kind how] <be> *<the>
  0.3: (what|which) [kind $kind] *[the <nominal>]
  0.6: (what|which) <kind_of>? [kind (metal|wood|fabric|stone|plastic|cloth)] <be> *<the> <made>?
  0.3: what <be> *<the> [kind up to]
  0.4: (what|which) [kind $kind]=k [is (predominates|dominates|prevails)]>k (among|in|for) *<the:2>
  0.3: (what|which) *[the $bare] [kind $kind]=k ([is (predominates|dominates)]|is the? [is <frequent>])>k
  0.4: [is (most|the majority)]>k of the *[the <nominal:2>] (are|have) (what|which) [kind $kind]=k
  0.4: (what|which) [kind $kind]=k (are|is|do) the [is majority]>k of the? *[the <nominal:2>] have??
  0.3: (what is|what 's) the [is (dominant|predominant|main|prevailing|commonest)]>k [kind $kind]=k (of|among) *<the:2>
  0.3: (what|which) [kind (color|colour)] <be> *<the> (showing|displaying)
  0.3: (what|which) [kind $kind] is (on|used for|used in) *<the:0>
  0.4: *<topic> <its> [kind $kind]
  0.3: *<topic> what [kind $kind] it is
attribute_told: |
  6: (what|which) [kind $kind] *<the> (<be>|<be>|has/have)
  2: what the [kind $kind] of *<the:0> is
  2: what *<the> <be> [kind (<made>|<made>|doing)]
  0.7: how [kind $measure] *<the> <be>
  1: (which|what) [kind side] (of <photo>)?? *<the> <be> on

where: |
  14: where (exactly|abouts|in <photo>)?? <be> <the>
  2: (where|whereabouts) <be> <the> (located|placed|kept|stored|situated|at|found|positioned|to be found|hiding)
  2.5: where <be> <the> [kind ($verbing|$verbed|sitting|standing|parked|lying|hanging)]
  0.6: where has/have <the> been [kind $verbed]
  1.5: where <do> <the> [kind ($verb|live|sit|go|work|stand|belong)]
  2: where (can|do|would|could|will|should|might) (i|we|you|one) (find|find|keep|store|see|get|look for) (<the:0>|<a:0>)
  0.7: where (did|have) (i|we|you|they|someone) (put|leave|left|park|place) <the:0>
  0.4: where (did|has) <the> (go|gone|end up|get to|got to)
  1.5: (what is|what 's|<give>|) the? (location|location|whereabouts|position) of <the:0>
  0.5: (what is|what 's|)? <plain_the:1> 's? (location|whereabouts)
  1: (locate|please locate|can you locate|help me find|help me locate) <the:0>
  1.5: <topic> where (<be> <it>|<be> <it>|can i find it|)
  1: <the> <be>? where
  0.4: where <think> <the> <be>
  0.4: where [the <nominal>]
  0.5: (where|whereabouts) (exactly|)? <be> <the> being? [kind $verbed]
  0.3: (in|at) (what|which) (location|spot) <be> <the>
  0.3: where would <the> be
  0.3: (point|direct|take|lead) me to <the:0>
  0.3: (describe|explain|indicate) (the (location|position) of <the:0>|where <the> <be>)
  0.3: <topic> where it is
where_told: |
  5: where <the> <be> (located|kept|stored|at)??
  1: where <the> <be> [kind ($verbing|$verbed)]
  1: where (i can find|to find|we keep|i left|i put) <the:0>

relation: |
  3: how <be> <the> (related|connected|linked|positioned|placed) (to|relative to) <the:0>!and
  1: how <do> <the> relate to <the:0>!and
  2: how are <pair> (related|connected|linked)
  3: (what is|what 's|<give>|describe|) the (relation|relationship|connection|link|spatial relation) between <pair>
  1: what is the (relation|relationship|position) of <the:0> (to|relative to) <the:0>!and
  2: where <be> <the> (relative to|in relation to|with respect to|compared to|compared with) <the:0>!and
  1.5: what <be> <the> doing (with|to|with|on) <the:0>!and
  0.5: what <do> <the> do (with|to|for) <the:0>!and
  0.4: what is <plain_the:1> 's (relation|relationship) (to|with) <the:0>!and
  1.2: (on|to)? (which|what) [kind side] of <the:0>!and <be> *<the> on?
relation_told: |
  how <the> <be> related to <the:0>!and
  how <pair> are related
  what <the> <be> doing (with|to) <the:0>!and

common: |
  3: what (attribute|property|feature)?? do both? <group> (have in common|have in common|share)
  1: what is common (to|between) <group>
  0.5: (how|in what way) are <group> (alike|similar)
common_told: what <group> have in common

# Questions that no graph answers.
other: |
  6: (why|why|how come|when|when|since when|how long|how often|how soon|what time|for how long) <inverted_any>
  3: how (<do> <the> $verb <object>?|<be> <the> ($verbed|$verbing)|(do|can|should) (i|you|we) $verb <object>)
  3: (how much|what) (<do> <the> (cost|weigh|earn|measure|charge|sell for)|<be> <the> worth)
  1.5: how much ($bare (is <positive>|<inverted>)|<be> <the>)
  1.5: how (fast|far|far away|far apart|well|loud|expensive|much longer|many times|likely) <inverted_any>
  3: how many <unit> (is <the:1>|is <the:1>|<asked:2>|old is <the:1>|away is <the:1>|<do> <the> (weigh|cost|have|take|last))
  3: what <do> <the> (say|mean|think|want|believe|symbolize|represent|taste like|smell like|sound like|need)
  1: what (is|'s) (written|printed|said) on <the:0>
  1.5: what <be> <the> (thinking|saying|thinking about|going to do|about to do|planning|for|used for|trying to do)
  4: (what is|what 's|<give>) the <fact> of <the:0>
  2: (what|which) <fact> <be> <the>
  1.5: what (is|'s) <plain_the:1> 's <fact>
  2: what (time|day|year|season|month|date|time of day|time of year) is (it|this|shown)
  5: (will|will|should|could|might|must|shall|can) (<the>|<the>|i|we|it) (<did:2>|be <positive>|$verb) <time>??
  2: (<wh:1>) (will|would|should|could|might) (<did:2>|<the> <to_do>|i <to_do>|happen|be <positive>)
  3: (was <the:1> <positive>|did <the> <did:2>|<wh:1> (was <positive>|did <the> <to_do>)|where was <the:1>) <time>
  1: (how many <tallied> (were|will be) <positive>|what color was <the:1>|was there <a:1>) <time>
  1.5: <be> <the> (going|about|likely|able|supposed|allowed|trying|ready|planning|meant) to <did:2>
  1.5: <be> <the> (too $attribute|$attribute enough|safe|good|okay) (to $verb|for <simple:0>)
  2: <be> <the> <opinion>
  1: (do you (like|love|want|prefer|enjoy|recommend) <the:0>|<do> <the> (like|want|need|know how|plan|intend) to $verb)
  1: (which is|what is|who is) (better|best|nicer|prettier|cheaper|tastier|more $attribute) (, <options>)?
  1.5: (write|draw|sing|make|translate|delete|move|buy|bring|fix|remove|add|imagine|explain|summarize) (me a $bare|<object>)
  1.5: (hello|hi|thanks|thank you|good morning|how are you|who are you|what can you do|help|ok|tell me a joke|what is going on|what happened|what is happening|what next)
  1: what is $number (plus|times|minus|divided by) $number
  1: what (if|happens if|would happen if|happened to|happened before|happens when) <statement>
  1: if <statement> ,? (<verify>|<count>|<name>)
  1: (<name>|<count>|<attribute>|<verify>) (,|.|) and (<attribute>|<where>|<count>|why|when)
  1: (what|who) (is|'s|are) (this|that|it|these|they|he|she)
  1: (what|who) (caused|made|invented|designed|manufactured|took) <photo>
  0.8: $any $any $any? $any?? $any??
other_told: |
  (why|when|how long|how often|how) <statement>
  how much <the> (costs|weighs|is worth)
  what <the> (says|means|costs|thinks|wants|will do)
inverted_any: (<be> <the> <predicate>|<be> <the>|<do> <the> <did:2>|<do> <the> $verb|<be> there <a>|will <the> $verb|has <the> been <positive>)
unit: (years|days|hours|minutes|seconds|miles|meters|metres|inches|kilograms|kilos|pounds|grams|calories|dollars|litres|liters|degrees|watts|volts|times|gallons|months|weeks|gigabytes|centimeters|ohms|amps|feet long|tons|percent|euros|decibels|bytes)
fact: (price|cost|weight|brand|purpose|meaning|value|speed|date|history|origin|salary|phone number|serial number|password|address|ip address|birthday|favorite $bare|favourite $bare|population|distance|make|expiry date|reason|nationality|volume|capacity)
time: (yesterday|tomorrow|last (night|week|year|month)|next (week|year|time)|earlier|before that|later|soon|an hour ago|$number (days|years|minutes) ago|this morning|tonight|on (monday|friday|sunday)|in the (past|future)|previously|originally|after lunch)
opinion: (beautiful|pretty|ugly|nice|good|bad|tasty|delicious|expensive|cheap|worth it|worth $verbing|dangerous|fun|boring|comfortable|cute|a good $bare|having fun|any good|popular|interesting|stylish|legal|talented|smart|clever|kind|honest|rich|evil|in love|right for me)
