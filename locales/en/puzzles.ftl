### Puzzles. $date is written like 2027-01-31.

puzzle_chapter =
    { $chapter ->
       *[one-row] One row
        [copying] Copycat
        [idle-rows] Rows that do not matter
        [cancelling] Rows that cancel
        [three-rows] Three rows
        [ring] Who starts the ring?
        [long-boards] Long boards
        [other-games] New rules
    }
puzzle_chapter_heading = { $number } · { $title }
puzzle_chapter_stars = ★ { $earned } of { $most }
puzzle_today = Today’s puzzle
puzzle_week = This week
puzzle_week_note = A new puzzle every day.
# Under a small circle. 1 is Monday.
puzzle_weekday =
    { $day ->
       *[0] Today
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
        [7] Sun
    }
puzzle_go_on =
    { $number ->
       *[other] Continue
        [1] Start
    }
puzzle_listed =
    { $stars ->
        [0] Puzzle { $number }
        [one] Puzzle { $number }: { $stars } star
       *[other] Puzzle { $number }: { $stars } stars
    }
puzzle_stars =
    { $stars ->
        [1] ★☆☆
        [2] ★★☆
       *[3] ★★★
    }

## One puzzle

puzzle_title = Puzzle { $number } · { $chapter }
puzzle_day_title = Puzzle of { $date }
puzzle_task = Find the way to make the last move.
puzzle_choose_side = Only one side can win this ring. Choose it, and then win.
puzzle_who_starts = Who starts?
puzzle_theme =
    { $chapter ->
       *[one-row] Skittles side by side make a row.
        [copying] With two equal rows, you can copy.
        [idle-rows] Some rows, like a row of 5, change nothing.
        [cancelling] Different rows can cancel, like 2 and 3.
        [three-rows] Three rows can cancel, like 2, 4 and 6.
        [ring] The first move leaves one row.
        [long-boards] Break them into rows that you know.
    }
puzzle_hopeless = No way to win
puzzle_wrong_side = The other side wins this ring. Go back, and choose again.
# $reason is what the computer left, in answer to the move that lost.
puzzle_lost =
    { $reason ->
        [nothing] Your move let the computer make the last one.
        [copy] One of your moves let the computer leave equal rows, and copy you.
        [two-moves] One of your moves let the computer leave a row that takes two moves: yours, then its own.
        [one-each] One of your moves let the computer leave one move for you, and one for itself.
        [cancel] One of your moves let the computer leave rows that cancel.
       *[other] One of your moves gave the computer an answer to everything.
    }
puzzle_go_back = Go back and retry
puzzle_all = All puzzles
puzzle_start_over = Start again
puzzle_replay = Replay
puzzle_next = Next puzzle
puzzle_earned =
    { $stars ->
        [1] One star: won with hints
        [2] Two stars: won with retries
       *[3] Three stars: first try, no hints
    }
# For a puzzle that had been won before.
puzzle_earned_again = Three stars: no hints or retries this time
puzzle_kept = You keep the stars of your earlier win
puzzle_result = Dawson’s Kayles { $date } { $stars }
puzzle_result_name = Your result
puzzle_copy_result = Copy result

## What a win showed. $lengths are the rows that the first move left.

moral =
    { $reason ->
        [nothing] Your move left the computer nothing to knock down.
        [copy] Your first move left two equal rows, so you could copy.
        [two-moves] Your first move left a row of { $lengths }, which always takes two moves: theirs, then yours.
        [idle] Your first move left a row of { $lengths }, where every move has an answer.
        [one-each] Your first move left rows of { $lengths }: one move for them, and one for you.
        [cancel] Your first move left rows of { $lengths }, which cancel like equal rows.
        [several] Your first move left rows of { $lengths }, which cancel all together.
        [pairs] Your first move left rows of { $lengths }: each has a twin, so you could copy.
        [pairs-and-two-moves] Your first move left rows of { $lengths }: any row with no twin to copy takes exactly two moves.
       *[mixed] Your first move left rows of { $lengths }, where every move has an answer.
    }
moral_second = Whoever starts a ring of { $size } can be beaten, so you let the computer start.
moral_misere =
    { $form ->
        [row] Your first move left a row of { $lengths }, and from there you could make the computer move last.
       *[rows] Your first move left rows of { $lengths }, and from there you could make the computer move last.
    }
