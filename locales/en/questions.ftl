### Questions, in lessons, practice and worksheets.

question_right = ✓ Yes.
question_wrong = ✗ Not quite.
question_unknown = ?
question_next = Next
question_back = Previous step
question_another = Here is another.
question_take_back = Take back that move
question_put_back = Put them back
question_crib = Values of rows
question_crib_entry = A row of { $length } is worth { $value }
trying_invitation = You can try moves here, for both players.
trying_turn =
    { $player ->
       *[first] Now move for the first player again.
        [second] Now move for the second player.
    }
trying_winner =
    { $player ->
       *[first] That way, the first player wins.
        [second] That way, the second player wins.
    }

## P or N?

outcome_prompt = Is this a P-position or an N-position?
outcome_plain_prompt = It is your turn. Do you win or lose?
outcome_key = { $outcome }-position.
outcome_on_paper = P or N? ______
outcome_choice =
    { $outcome ->
       *[P] P: the player to move loses
        [N] N: the player to move wins
    }
outcome_plain_choice =
    { $outcome ->
       *[P] I lose
        [N] I win
    }

## What is it worth?

value_prompt = What is this board worth?
value_it_is = It is worth { $value }.
value_key = Worth { $value }.
value_on_paper = Grundy value? ______
value_pieces_left = The pieces with no twin add up to { $value }.
value_ordinary_adding = That is ordinary adding. Here, two equal pieces cancel each other.
value_break_up = Break the values up.
value_broken_up = { $value } = { $pieces }.
value_cross_out = Cross out twins, and add the pieces that are left.
value_smaller_is_missing = No move leaves a board worth { $given }, but a smaller number is missing too. Count up from 0.
value_is_an_option =
    { $form ->
        [nothing] Taking { $places } leaves no move, worth { $given }.
        [row] Taking { $places } leaves a row of { $lengths }, worth { $given }.
       *[rows] Taking { $places } leaves rows of { $lengths }, worth { $given }.
    }
value_never_the_same = A board is never worth the same as one it can move to.

## Find a winning move

move_prompt = Find a winning move, and play it.
move_on_paper = Cross out a winning move.
move_key =
    { $count ->
        [1] Only { $moves } wins.
       *[other] Any of { $moves } wins.
    }

## First or second?

side_prompt = Will you go first or second? Choose, then prove it by winning.
side_for_a_class = Would you go first, or second?
side_on_paper = Go first or second? ______
side_choice =
    { $side ->
       *[first] I go first
        [second] I go second
    }
side_go =
    { $side ->
       *[first] Go first.
        [second] Go second.
    }
side_prove_it =
    { $side ->
       *[first] You chose to go first. Now prove it by winning.
        [second] You chose to go second. Now prove it by winning.
    }
side_key =
    { $side ->
       *[first] First.
        [second] Second.
    }

## Win

win_prompt = Beat the perfect computer.
win_for_a_class = The first player can win. Show how.
win_on_paper = You start, and can win. Cross out your first move.
win_thrown_away = That gave the computer a winning reply.
win_won = You beat the perfect computer.

## How many moves?

count_prompt = How many different moves are there?
count_more = There are more, lit here. Remember that place { $last } is next to place 1.
count_fewer = There are fewer, lit here. Two skittles with an empty place between them are not neighbours.
count_listed = The moves are { $moves }.

## The working behind an answer. $form says what a move leaves, and in which terms: “trap” is for a
## pupil who has not met P and N, and “worth” for one who has met values.

explain_leaves =
    { $form ->
        [nothing] Taking { $places } leaves no move for the other player.
        [nothing-misere] Taking { $places } leaves no move for the other player, who therefore wins.
        [row] Taking { $places } leaves a row of { $lengths }.
       *[rows] Taking { $places } leaves rows of { $lengths }.
        [row-trap] Taking { $places } leaves a row of { $lengths }, where the other player loses whatever they do.
        [rows-trap] Taking { $places } leaves rows of { $lengths }, where the other player loses whatever they do.
        [row-P] Taking { $places } leaves a row of { $lengths }, a P-position.
        [rows-P] Taking { $places } leaves rows of { $lengths }, a P-position.
        [row-N] Taking { $places } leaves a row of { $lengths }, an N-position.
        [rows-N] Taking { $places } leaves rows of { $lengths }, an N-position.
        [row-worth] Taking { $places } leaves a row of { $lengths }, worth { $sum }.
        [rows-worth] Taking { $places } leaves rows of { $lengths }, worth { $sum }.
    }
explain_winning_move =
    { $form ->
        [nothing] A winning move is { $places }: it leaves no move for the other player.
        [row-trap] A winning move is { $places }: it leaves a row of { $lengths }, where the other player loses whatever they do.
       *[rows-trap] A winning move is { $places }: it leaves rows of { $lengths }, where the other player loses whatever they do.
        [row-P] A winning move is { $places }: it leaves a row of { $lengths }, a P-position.
        [rows-P] A winning move is { $places }: it leaves rows of { $lengths }, a P-position.
        [row-worth] A winning move is { $places }: it leaves a row of { $lengths }, worth { $sum }.
        [rows-worth] A winning move is { $places }: it leaves rows of { $lengths }, worth { $sum }.
    }
explain_every_move =
    { $form ->
        [nothing-misere] Every move leaves no move for the other player, who therefore wins.
        [row-N] Every move leaves a row of { $lengths }, an N-position.
       *[rows-N] Every move leaves rows of { $lengths }, an N-position.
        [row-worth] Every move leaves a row of { $lengths }, worth { $sum }. That is not 0, so the other player can win.
        [rows-worth] Every move leaves rows of { $lengths }, worth { $sum }. That is not 0, so the other player can win.
    }
explain_worth_zero =
    { $form ->
        [row] This is a row of { $lengths }, worth { $sum }.
       *[rows] This is rows of { $lengths }, worth { $sum }.
    }
explain_worth_more =
    { $form ->
        [row] This is a row of { $lengths }, worth { $sum }, which is not 0.
       *[rows] This is rows of { $lengths }, worth { $sum }, which is not 0.
    }
explain_reply = The other player can then win by taking { $places }.
explain_some_reply = The other player can then win.
explain_no_move = There is no move to make.
explain_all_alike = All moves here are alike.
explain_refuted = Take { $places }, and they win with { $reply }.
explain_others_alike = The other moves are like these.
explain_no_other = There is no other move.
explain_every_move_loses = Every move lets the other player win. Here is one example.
explain_so_the_mover =
    { $outcome ->
       *[P] So the player to move loses.
        [N] So the player to move wins.
    }
explain_so_it_is =
    { $outcome ->
       *[P] So this is a P-position.
        [N] So this is an N-position.
    }
