### The lessons. Each step has what is said first, and what is said once it is solved (…_then).
### Words that end in _unaided replace those of a step whose aids are locked away.
### $two, $three and so on are the Grundy values of rows of those lengths.

learn_title = Learn to win
learn_introduction = The computer has a secret. Find it yourself, a few minutes at a time.
learn_practice = Practice
learn_practice_note = Ten questions at a time, on screen or on paper.
learn_listed = { $number }. { $title }
learn_listed_finished = { $number }. { $title } ✓
learn_progress = Lesson { $lesson }, step { $number } of { $length }
learn_next_lesson = Next lesson: { $title }
learn_again = Start this lesson again
learn_all_lessons = All lessons

## Knock down two

lesson_rules_1 = A move knocks down two skittles that stand side by side. Whoever makes the last move wins. You start: click or tap between two skittles, and play to the end.
lesson_rules_1_then = A skittle is still standing, but it has no neighbour. So you made the last move.
lesson_rules_2 = Some places here are empty. How many different moves are there? Look all the way round.
lesson_rules_2_then = Neighbours make a row, and a row can run across the top. Skittle 6 can never fall: a lone skittle is dead weight.
lesson_rules_3 = Make one move that leaves the other player nothing but dead weight.
lesson_rules_3_then = Six skittles stood here, but only the row of 4 mattered. From now on we look at rows, and draw them straight.

## Work backwards

lesson_small_1 = Big boards are hard, so start at the very end. One skittle is left, and it is your turn. Do you win or lose?
lesson_small_1_then = Remember that: a player with no move has lost.
lesson_small_2 = Now a row of 3, and it is your turn. Do you win or lose? You can try moves on the board first.
lesson_small_2_then = A row of 2 is the same: one move ends the game.
lesson_small_3 = In a row of 4 it matters which move you make. Find the one that wins.
lesson_small_3_then = Taking an end pair would have left a row of 2, and the last move, to the other player.
lesson_small_4 = A row of 5, and it is your turn. Try each move. If the other player makes no mistake, do you win or lose?
lesson_small_4_then = So a row of 5 is a trap. You want to hand it to the other player.
lesson_small_5 = Use what you know. Win this row of 7 by handing over a trap.
lesson_small_5_then = You did not have to look to the end of the game. You solved a big row from a smaller one: that is working backwards.

## P and N

lesson_letters_1 =
    A trap is called a P-position, because the Previous player, who has just moved, wins. Every other board is an N-position: the Next player wins.
    In this tree each line is one move, and lone skittles are left out. Start with the “no move” boxes. P or N?
lesson_letters_1_then = You have found the two rules. If some move leads to a P, the board is N. If no move does, it is P.
lesson_letters_2 = Your tree had one P just below the row of 6: rows of 2 and 2. Play the move that leaves it.
lesson_letters_2_then = That is the whole secret: always move to a P-position.
lesson_letters_3 = A row of 5 is a P-position. Is a row of 8 P or N? Remember dead weight.
lesson_letters_3_then = One move to a P-position is enough, however many bad moves there are.

## The copycat

lesson_mirror_1 = Here are two equal rows, and the computer starts. Watch what it does in one row. Can you always find an answer?
lesson_mirror_1_then = Did you notice? Whatever it does in one row, you can do in the other.
lesson_mirror_2 = These rows are too long to work out. Try copying each move in the other row.
lesson_mirror_2_then = While the computer has a move, so do you. This is called mirroring, and it shows that two equal rows are always a P-position.
lesson_mirror_3 = Only one row this time. Can you make a board that you could mirror on?
lesson_mirror_3_then = Taking the middle pair leaves two equal rows. So a row of 2, 4, 6 or any larger even number is an N-position.
lesson_mirror_nudge = Can you leave two matching halves?

## Two rows at once

lesson_sums_1 = A row of 5 is P, and a row of 4 is N. What are they together? You can try moves on the board.
lesson_sums_1_then = Adding a P-position changes nothing. Whenever the other player moves in it, you have an answer there.
lesson_sums_2 = A row of 2 is N, and so is a row of 3. What are they together?
lesson_sums_2_then = Here N and N made P. Is that always so?
lesson_sums_3 = A row of 2 is N, and so is a row of 4. What are they together?
lesson_sums_3_then = This time N and N made N! So the letters are not enough. The 3 and the 4 are different kinds of N, and we need a way to tell them apart.

## A number for every row

lesson_mex_1 =
    Let us give each row a number, what it is worth. Look at what each move leaves, and take the smallest number that is missing, counting from 0.
    A row with no move is worth 0, so a row of 2 or 3 is worth { $two }. Now use the Worth column: what is a row of 4 worth?
lesson_mex_1_then = The smallest missing number is called the mex, short for “minimum excluded”.
lesson_mex_2 = Careful with this one. What is the smallest number missing from the Worth column?
lesson_mex_2_then = A row of 5 is a P-position, and that is no accident: P-positions are exactly the boards worth 0.
lesson_mex_3 = One move in a row of 6 leaves 2 and 2. Equal rows are a P-position, so together they are worth 0. What is the row of 6 worth?
lesson_mex_3_then = These numbers are called Grundy values, and they tell the Ns apart. Rows of 2 and 3 are both worth { $three }, so they cancel like equal rows. A row of 4 is worth { $four }, so it does not cancel them.

## Adding rows up

lesson_nim_1 = These rows are worth { $two }, { $four } and { $six }. No two are equal, yet you can win by going second. Try it. Can you leave two equal values?
lesson_nim_1_then = So { $two }, { $four } and { $six } cancel. Think of { $six } as a piece of 2 and a piece of 1: then every piece has a twin.
lesson_nim_2 =
    Break each value into pieces of 4, 2 and 1, using each size at most once. So row A has a 2 and a 1, and row B has a 1.
    Cross out twins. What do the pieces left over add up to?
lesson_nim_2_unaided = These rows are worth { $six } and { $three }. Break each value into pieces of 4, 2 and 1, using each size at most once. Cross out twins. What do the pieces left over add up to?
lesson_nim_2_then = Adding this way is called the nim-sum, written ⊕. So { $six } ⊕ { $three } is what the whole board is worth.
lesson_nim_3 = Once more, with three rows. What is the nim-sum?
lesson_nim_3_unaided = Once more, with three rows, worth { $fourteen }, { $six } and { $four }. What is the nim-sum?
lesson_nim_3_then = It is not 0, so this is an N-position.
lesson_nim_4 =
    In the table, a 1 means that the row has that piece. The 2 in row B has no twin. What must B be worth to cancel A? Find a move that makes it so.
    Point at a move, or tap it once, to see what it leaves.
lesson_nim_4_unaided = The row of 7 is worth { $seven }, and the row of 6 is worth { $six }. What must the row of 6 be worth to cancel the other? Find a move that makes it so.
lesson_nim_4_then = That is how the computer plays: it always leaves a nim-sum of 0.

## The ring

lesson_ring_1 = Back to the circle. Try a first move, put the skittles back, and try another. What is left each time? Then decide: is this ring P or N?
lesson_ring_1_then = A ring has no ends, so all first moves are alike. Each leaves one row, two skittles shorter.
lesson_ring_2 = Is a ring of 11 P or N? Which row does the first move leave? Look it up under “Values of rows”.
lesson_ring_2_unaided = Is a ring of 11 P or N? Which row does the first move leave, and what is that row worth?
lesson_ring_2_then = The starter wins a ring only when that row is worth 0, which is rare. The starter loses 166 of the 199 rings that you can play here.
lesson_ring_3 = A friend sets out a ring of 12 and lets you choose. Will you go first or second?
lesson_ring_3_then = On a ring, choosing who starts is the most important move.

## Beat the computer

lesson_challenge_1 = Here is a fresh deal, and the computer will not make a single mistake. You can still win. Look for a move that leaves a nim-sum of 0, every time.
lesson_challenge_1_then = Now do it again, on a larger deal.
lesson_challenge_2 = Count each row, look up its value, and leave a nim-sum of 0. Watch for a row that runs across the top.
lesson_challenge_2_unaided = Count each row, work out its value, and leave a nim-sum of 0. Watch for a row that runs across the top.
lesson_challenge_2_then = You know all that the computer knows. Nobody can beat you from a winning start.

## When the last move loses

lesson_misere_1 = Dawson first asked the opposite question: what if the last move loses? This is called misère play. Win this row of 4 under the new rule.
lesson_misere_1_then = The move that used to lose now wins. Perhaps everything just swaps over?
lesson_misere_2 = Equal rows have a nim-sum of 0, and used to be a P-position. Now the last move loses. Is this board P or N?
lesson_misere_2_then = That swapped too: a nim-sum of 0, but an N-position.
lesson_misere_3 = Rows of 4 and 4 also have a nim-sum of 0. P or N? Try it: the second player may copy at first, but not to the very end.
lesson_misere_3_then = This one did not swap! Two boards have the same nim-sum, and one is N while the other is P. So the nim-sum cannot decide misère play. Nobody knows a formula that does, so the computer searches instead.
