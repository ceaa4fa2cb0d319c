### Play. $player is who the sentence is about: “first” and “second” are two people who share a screen.

play_new_game = New game
play_undo = Undo
play_redo = Redo
play_restart = Restart
play_computer_starts = Let the computer start
play_size = Number of places
play_fewer = Fewer places
play_more = More places
play_choose_board = Choose a board to start
play_send_move = Send this move
play_same_board = Same board
play_full_circle = Full circle
play_fresh_deal = Fresh deal
play_deal_again = Deal again
play_analysis = Analysis
# These follow the number in its box.
play_skittles =
    { $size ->
        [one] skittle
       *[other] skittles
    }
play_places =
    { $size ->
        [one] place
       *[other] places
    }
play_moves = List of moves
play_listed_move =
    { $player ->
       *[you] You { $notation }
        [computer] Computer { $notation }
        [first] Player 1 { $notation }
        [second] Player 2 { $notation }
    }
rings_caption = Whoever starts can win each of these rings.
rings_name = Rings won: { $won }. Next to win: the ring of { $size }.

## Setting up a board

set_up = Set up a board
set_up_headline = Set up
set_up_how = Click or tap a place to stand or remove its skittle, or type a board such as rows-6-4-9.
set_up_notation = Board
set_up_done = Play from here

## Hints

hint_title = Hint
hint_hopeless = No move wins now.
hint_ring = You can win. A ring is the same all the way round, so start anywhere.
hint_ring_how_many = You can win. Where you start on a ring does not matter, but how many you knock down does.
hint_row = You can win with a move in the glowing row.
hint_can_win = You can win.
hint_clear = Can you finish that row with one move?
hint_aim =
    { $reason ->
        [nothing] Can you leave no move at all?
        [copy] Can you leave equal rows to copy?
        [two-moves] Can you leave a row that always takes two moves?
        [idle] Can you leave a long row where every move has an answer?
        [one-each] Can you leave two rows that take one move each?
        [cancel] Can you leave two rows that cancel?
       *[several] Can you leave three or more rows that cancel?
    }
hint_move = Knock down { $places }.
hint_sum = The nim-sum is { $sum }.
hint_numbers = Numbers

## Why some rows change nothing. Each group of them has a letter on the board.

idea_group =
    { $reason ->
        [copy] The rows marked { $letter } are equal: a move in one can be copied in the other.
        [two-moves] Row { $letter } always takes two moves, one each.
        [idle] Every move in row { $letter } has an answer there.
        [one-each] The rows marked { $letter } take one move each.
        [cancel] The rows marked { $letter } cancel, as equal rows do.
       *[several] The rows marked { $letter } cancel all together.
    }
idea_many = A move in any row has an answer in a row with the same letter.
# The computer has just moved in these rows, which are marked as they were before.
idea_spoilt =
    { $form ->
        [copy] The rows marked { $letter } were equal before its move, so you can copy it.
        [row] You can answer its move in what is left of row { $letter }.
       *[rows] The rows marked { $letter } cancelled before its move. You can make them cancel again.
    }

## Why the computer made its move. “It” is the computer, and $form says what the move left.

why_title = Why?
why_no_way = It has an answer to all your moves.
why_missed = It made a mistake. Now you can win!
why_was_stuck = You left it no good move, so you can still win.
why_found_p = It found a move that leaves you a P-position.
why_missed_p = It could have left you a P-position, but it made a mistake. Now you can win.
why_was_left_p = You left it a P-position, so every move loses. The computer is lost if you play well.
why_moves_alike = All moves in an unbroken ring are alike.
why_places_alike = In an unbroken ring, all places are alike.
why_rows_were_worth =
    { $count ->
        [1] The row was worth { $values }.
       *[other] The rows were worth { $values }.
    }
why_sum_was = The { $count } rows had a nim-sum of { $sum }.
why_in_row =
    { $form ->
        [nothing] It took all of the { $length }, so the nim-sum is { $sum }.
        [row] It cut the { $length } down to { $lengths }, worth { $values }, so the nim-sum is { $sum }.
       *[rows] It split the { $length } into { $lengths }, worth { $values }, so the nim-sum is { $sum }.
    }
why_in_ring =
    { $form ->
        [nothing] It took the whole ring, so the nim-sum is { $sum }.
       *[row] It left a row of { $lengths }, worth { $values }, so the nim-sum is { $sum }.
    }
why_mistake = That was a mistake: it could have left 0. Now you can win.
why_lost = The computer is lost if you play well: no move left 0.
why_hardest = It chose one that makes your win hardest to find.

## The end of a game

result_title = Result
result_beat =
    { $opponent ->
       *[perfect] You beat a computer that never misses.
        [medium] You beat the medium opponent.
        [easy] You beat the easy opponent.
    }
result_next_ring = Now try a ring of { $size }
result_retry = Try again from the move that lost it
result_swap_friends = Swap sides: same board again
result_swap_to_computer = Swap sides: computer starts
result_swap_to_you = Swap sides: you start
result_puzzles = Try the puzzles
result_chapter = Puzzles: { $title }
result_lesson = Lesson: { $title }
result_harder =
    { $opponent ->
       *[perfect] Try a harder opponent: perfect
        [medium] Try a harder opponent: medium
    }
result_easier =
    { $opponent ->
       *[medium] Try an easier opponent: medium
        [easy] Try an easier opponent: easy
    }
tally_opponent_changed = The opponent was changed during the game.
tally_undos = Undos: { $undos }.
tally_hints = Hints: { $hints }.
tally_analysed = The analysis or “Why?” was used.
tally_unaided = No hints and no undos!

## The review

review_title = Who was winning after each move
review_headline =
    { $number ->
        [0] The start
       *[other] Move { $number }
    }
# A small button of two lines: review_start, review_slip or a number, and under it review_leader.
review_moment =
    { $when }
    { $leader }
review_start = Start
review_slip = { $number } ✗
review_leader =
    { $player ->
       *[you] You
        [computer] Comp.
        [first] P1
        [second] P2
    }
review_at_start =
    { $player ->
       *[you] At the start, you could win.
        [computer] At the start, the computer could win.
        [first] At the start, Player 1 could win.
        [second] At the start, Player 2 could win.
    }
review_after_move =
    { $player ->
       *[you] After move { $number }, you could win.
        [computer] After move { $number }, the computer could win.
        [first] After move { $number }, Player 1 could win.
        [second] After move { $number }, Player 2 could win.
    }
review_thrown_away = That move threw away a win.
review_you_slipped = At ✗, you let a win slip.
review_a_player_slipped = At ✗, a player let a win slip.

## A second try at a move

retry_title = Try that again
retry_progress = { $number } of { $length }
retry_say =
    { $player ->
       *[you] At move { $number }, you took { $places } and let the win slip.
        [first] At move { $number }, Player 1 took { $places } and let the win slip.
        [second] At move { $number }, Player 2 took { $places } and let the win slip.
    }
retry_task = Find a move that keeps it.
retry_play_on = Play on from here
retry_leave = Back to the game

## An author’s game, a move at a time

replay_counter =
    { $number ->
        [0] The start
       *[other] Move { $number } of { $length }
    }
replay_back = Previous move
replay_forward = Next move
replay_play_on = Play from here
replay_return = Back to the replay
replay_first_to_move = The first player is about to move.
replay_took =
    { $player ->
       *[first] The first player takes { $places }.
        [second] The second player takes { $places }.
    }
replay_won =
    { $player ->
       *[first] No move is left, and the first player wins.
        [second] No move is left, and the second player wins.
    }
