### Any rule in words, and inventing one.

# $phrases is a list of rule_phrase, joined by “or”.
rule_sentence = Knock down { $phrases }.
# $counts is a list such as “1, 3 or 4”, and $most is the last of them.
rule_skittles =
    { $most ->
        [one] { $counts } skittle
       *[other] { $counts } neighbours
    }
# $skittles is rule_skittles.
rule_phrase =
    { $digit ->
        [1] a whole row of { $skittles }
        [2] { $skittles } from an end of a longer row
        [3] { $skittles } from an end of a row
        [4] { $skittles } from the middle of a row
        [5] { $skittles } from the middle or as a whole row
        [6] { $skittles } from anywhere in a longer row
       *[7] { $skittles } from anywhere
    }
rule_splits = A move may also split a row in two, knocking down nothing.

rule_title = Invent a rule
rule_none_ticked = Tick at least one box, or there is no move.
rule_code = Its code is { $code }
rule_knock_down = Knock down
rule_column =
    { $place ->
       *[whole] a whole row
        [end] from an end
        [middle] from the middle
    }
# For screen readers. $place is rule_column.
rule_box = Knock down { $taken }: { $place }
rule_famous = Famous rules
rule_play = Play this rule
rule_use = Use this rule
