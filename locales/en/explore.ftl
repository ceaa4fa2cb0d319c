### The tables. $shape is row or ring, and $n is its length.

table_title =
    { $shape ->
       *[row] Grundy values of rows
        [ring] Grundy values of rings
    }
table_per_line = { $count } to a line
table_legend = The small number is the length. A circle is a P-position, worth 0.
table_legend_stars = A * marks a length worth something different from the one { $period } longer.
table_legend_misere = The letter below is the outcome when the last move loses, which the values do not decide.
table_pending = …

## A cell's name, for screen readers

table_cell =
    { $shape ->
       *[row] { $outcome ->
           *[P] row of { $n }: worth { $value }, a P-position
            [N] row of { $n }: worth { $value }, an N-position
        }
        [ring] { $outcome ->
           *[P] ring of { $n }: worth { $value }, a P-position
            [N] ring of { $n }: worth { $value }, an N-position
        }
    }
table_cell_exception =
    { $shape ->
       *[row] { $outcome ->
           *[P] row of { $n }: worth { $value }, a P-position, an exception
            [N] row of { $n }: worth { $value }, an N-position, an exception
        }
        [ring] { $outcome ->
           *[P] ring of { $n }: worth { $value }, a P-position, an exception
            [N] ring of { $n }: worth { $value }, an N-position, an exception
        }
    }
# $cell is one of the two names above.
table_cell_misere = { $cell }. Misère: { $outcome }

## The pattern

table_pattern_title = The pattern
table_pattern =
    { $shape ->
       *[row] Each row is worth the same as the one { $period } longer.
        [ring] Each ring is worth the same as the one { $period } longer.
    }
table_pattern_except =
    { $shape ->
       *[row] Each row is worth the same as the one { $period } longer, except at { $exceptions }.
        [ring] Each ring is worth the same as the one { $period } longer, except at { $exceptions }.
    }
table_proof_title = Why does a finite check prove it?
table_proof = This page checked that each row from { $start } to { $last } is worth the same as the row { $period } longer. Now take the next row, n, and the row n + { $period }. Any move in the longer one leaves a piece of at least { $piece }. Shorten that piece by { $period } and you have a move in n, with the same value, because shorter rows repeat. It works the other way too. So both rows can move to the same values, and have the same mex. That carries the pattern one row further, and so on for ever. Guy and Smith proved this in 1956.
plot_name = Plot of the values
plot_caption = Lengths { $first } to { $last } across, values 0 to { $largest } up.
plot_repeats = Upright lines mark the repeat.

## Looking up one length

lookup_title = Where a value comes from
lookup_label = Look up a length
lookup_invitation = Choose a number in the table to see where its value comes from.
lookup_no_such_ring = A ring needs at least 2 skittles.
lookup_verdict =
    { $shape ->
       *[row] { $outcome ->
           *[P] A row of { $n } is worth { $value }: a P-position
            [N] A row of { $n } is worth { $value }: an N-position
        }
        [ring] { $outcome ->
           *[P] A ring of { $n } is worth { $value }: a P-position
            [N] A ring of { $n } is worth { $value }: an N-position
        }
    }
lookup_normal = When the last move wins:
lookup_misere =
    { $outcome ->
       *[P] When the last move loses, it is a P-position.
        [N] When the last move loses, it is an N-position.
    }
lookup_misere_limit = Misère outcomes are given for boards of up to { $most } places.
lookup_too_long =
    { $shape ->
       *[row] That is too long to draw. The values repeat every { $period }, so it is worth the same as a row of { $like }.
        [ring] That is too long to draw. The values repeat every { $period }, so it is worth the same as a ring of { $like }.
    }
lookup_play =
    { $shape ->
       *[row] Play this row
        [ring] Play this ring
    }
lookup_moves = Every move
lookup_mirror_images = Moves that leave the same rows are drawn once.

## The blank chart

blank_outcomes = Is each row P or N?
blank_values = What is each row worth?
blank_how = Start with the shortest rows. Press a box to change what it says.
blank_box = Row of { $length }: { $written }
blank_right = ✓ right
blank_wrong = ✗ wrong
blank_check = Check
blank_clear = Clear
blank_score = { $right } right, { $wrong } wrong, { $blank } still blank.

## Any octal game

octal_title = Any octal game
octal_figure_title = Grundy values of { $code }
octal_how = Type an octal code such as 0.137 or .6, or a subtraction set such as { "{1,3,4}" }.
octal_code = Code
octal_count = How many values
# $digit is the code's digit for taking this many.
octal_rule =
    { $taken ->
        [1] { $digit ->
            [1] You may take 1 skittle only if that is the whole row.
            [2] You may take 1 skittle from an end of a longer row.
            [3] You may take 1 skittle from an end of a row, even if that is all of it.
            [4] You may take 1 skittle from the middle of a row, leaving two rows.
            [5] You may take 1 skittle as a whole row, or from the middle, leaving two rows.
            [6] You may take 1 skittle from anywhere in a longer row.
           *[7] You may take 1 skittle from anywhere in a row.
        }
       *[other] { $digit ->
            [1] You may take { $taken } neighbours only if that is the whole row.
            [2] You may take { $taken } neighbours from an end of a longer row.
            [3] You may take { $taken } neighbours from an end of a row, even if that is all of it.
            [4] You may take { $taken } neighbours from the middle of a row, leaving two rows.
            [5] You may take { $taken } neighbours as a whole row, or from the middle, leaving two rows.
            [6] You may take { $taken } neighbours from anywhere in a longer row.
           *[7] You may take { $taken } neighbours from anywhere in a row.
        }
    }
octal_no_move = There is never a move.
octal_values_title = Its values
octal_progress =
    { $count ->
        [one] { $done } of { $count } value
       *[other] { $done } of { $count } values
    }
octal_period = Period { $length } from n = { $start }, proved by Guy and Smith’s check.
octal_no_period =
    { $count ->
        [one] Period: none proved within { $count } value.
       *[other] Period: none proved within { $count } values.
    }
octal_zeros_title =
    { $count ->
        [one] P-positions: { $zeros } of { $count } row
       *[other] P-positions: { $zeros } of these { $count } rows
    }
octal_zeros = P-positions
octal_copy_zeros = Copy P-positions
octal_all_title = Every value, from a row of 0
octal_all = Values
octal_copy_all = Copy values
