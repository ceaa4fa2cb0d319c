### The pictures in lessons and practice, and the questions that are asked on them.
### $form says whether a board is nothing, one row, or several rows, and $lengths lists them.

## The game graph

graph_name = Game graph
graph_end = No move left
graph_prompt = Follow the lit arrows. Is the board on the left P or N?
graph_value_prompt = What is the smallest number that the lit arrows miss?
graph_why =
    { $outcome ->
       *[P] Every move leads to an N, where the other player can win. So this is P.
        [N] A move leads to a P, where the other player loses. So this is N.
    }
graph_why_end =
    { $outcome ->
       *[P] With no move left, the player to move has lost. That is P.
        [N] With no move left, the other player made the last move, and lost. That is N.
    }
graph_reaches = The lit arrow leads to a board worth { $given }, so { $given } is not missing.

## The graph for screen readers. $position is graph_position, alone or inside one of the next three.

graph_position =
    { $form ->
        [nothing] no move left
        [ring] a ring of { $lengths }
        [row] a row of { $lengths }
       *[rows] rows of { $lengths }
    }
graph_asked = { $position } (to be labelled)
graph_outcome = { $position } ({ $outcome })
graph_value = { $position } (worth { $value })
graph_moves =
    { $count ->
        [0] Board: { $position }.
       *[other] From { $position }, moves lead to: { $targets }.
    }

## Mex boxes. $sum is a number, or is written like “3 ⊕ 1 = 2”.

boxes_prompt = Try each kind of move. Which is the first box that no move can reach?
boxes_tried =
    { $form ->
        [nothing] game over
        [row] row { $lengths }
       *[rows] rows { $lengths }
    }
boxes_empty = ✓
boxes_wrong = ✗
boxes_box =
    { $count ->
        [0] Box { $value }: empty
       *[other] Box { $value }: { $boards }
    }
boxes_leaves =
    { $form ->
        [nothing] That leaves no move, worth { $sum }.
        [row] That leaves a row of { $lengths }, worth { $sum }.
       *[rows] That leaves rows of { $lengths }, worth { $sum }.
    }
boxes_cancel = That leaves rows of { $lengths }. Their values, { $values }, cancel to 0.
boxes_to_find =
    { $count ->
        [0] You have found every kind of move. Now choose a box.
        [one] There is { $count } more kind of move to find.
       *[other] There are { $count } more kinds of move to find.
    }
boxes_too_soon = Tap between two skittles to try a move.
boxes_worth = So a row of { $length } is worth { $value }.
boxes_not_empty = A move dropped into box { $given }, so it is not empty.
boxes_not_first = Box { $given } is empty, but so is an earlier one. Count up from 0.

## Pieces. $piece is a piece’s size.

pieces_prompt = Cross out all the twins. What do the pieces that are left add up to?
pieces_title = Pieces
pieces_left = Left over
pieces_refused = ≠{ "\u00A0" }{ $value }
pieces_none = nothing
pieces_row = { $letter }: a row of { $length }
pieces_piece =
    { $state ->
       *[whole] The { $piece } of row { $letter }
        [crossed] The { $piece } of row { $letter }, crossed out
    }
pieces_pick_twin = Now tap another { $piece }.
pieces_no_twin = That { $piece } has no twin, so it stays. Look for two equal pieces.
pieces_more_twins = There are more twins to cross out.
pieces_add_up = No twins are left. What do the other pieces add up to?
pieces_only_left = Add only the pieces on the bottom line. If there are none, that makes 0.

## Finding a move in stages

stage_row_prompt = The biggest piece that is left must go. Which row should you move in?
stage_row = Row { $letter }
stage_row_holds = Row { $letter } holds the { $piece }. Its moves reach every smaller value, so one of them removes it.
stage_row_lacks = Row { $letter } has no { $piece }. Choose a row that holds one.
stage_target_prompt = To cancel the other rows, what must the covered row become worth?
stage_target_right = The other rows leave { $target }. If row { $letter } becomes worth { $target } too, everything cancels.
stage_target_wrong = { $given } would not cancel the other rows. Match what they leave, on the bottom line.
# The lengths of the rows that a move leaves.
stage_split =
    { $left ->
        [0] { $right }
       *[other] { $left },{ "\u202F" }{ $right }
    }
stage_split_wrong = You need { $target }.
