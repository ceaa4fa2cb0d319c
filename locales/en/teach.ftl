### Teach: setting a task, and showing it to a class.

teach_title = Set a task
teach_task_title = Title
teach_task_class = Class
teach_empty = Add some boards, and choose what each asks. The task is its link, so pupils need no account.
teach_board =
    { $form ->
        [nothing] No skittles
        [ring] Ring of { $lengths }
        [row] Row of { $lengths }
       *[rows] Rows of { $lengths }
    }
# For screen readers. $board is teach_board.
teach_asks = What to ask about: { $board }
teach_redraw = Change the board: { $board }
teach_move_up = Move up: { $board }
teach_move_down = Move down: { $board }
teach_remove = Remove: { $board }
teach_left_out = Pupils will not get this question.
teach_type = Type a board, such as rows-6-4 or ring-7
teach_add = Add
teach_nothing_typed = Type a board first, such as rows-6-4.
teach_bad_typed = Nothing was added, because of question { $number }.
teach_draw = Draw a board
teach_random = Five at random
teach_from_play = The board in Play
teach_give_out = Give it to the class
teach_snippet = Snippet or file
teach_share = Link and QR code
teach_projector = Projector
teach_package = For a course system
teach_start_from = Start from another task
teach_new = An empty task
teach_offer =
    { $count ->
        [one] { $title } ({ $count } question)
       *[other] { $title } ({ $count } questions)
    }
teach_practice_sheet = Random worksheets
teach_embed_board = Embed a board
teach_blank_chart = Blank chart
teach_marks_note = The codes and links that pupils send back are marked there, and filed by task and class.
teach_marks_open = Open the mark book
teach_marks_latest = Latest: { $title }. Handed in: { $count }.
teach_lessons = Teach a lesson
teach_lesson =
    { $name ->
        [nim-sum] Beat the computer: the mex and the nim-sum
       *[p-and-n] Who wins? P- and N-positions
    }
teach_lesson_note =
    { $name ->
        [nim-sum] { $minutes } min · from age { $age } · after the first lesson
       *[p-and-n] { $minutes } min · from age { $age } · slides, what to say, sheets to print
    }
teach_slides = Open the slides
teach_pack = Print pack
teach_open_lesson = Open it in Learn
teach_no_slides = The slides come with the whole site, not with this file.
teach_homework = Set homework
teach_make_own = Make your own
teach_go_on = Your own task
teach_task_note =
    { $count ->
        [one] { $count } question · { $minutes } min · age { $age }+
       *[other] { $count } questions · { $minutes } min · age { $age }+
    }
teach_back = ‹ All choices
teach_class_if_wanted = Class (optional), such as 7B
teach_questions = What it asks
teach_change = Change it
teach_how_it_returns = Pupils need no account. Each ends with a code to send you, and the mark book marks it.

## Drawing a board

teach_draw_how = Click or tap a place to stand or remove its skittle.
teach_places =
    { $size ->
        [one] { $size } place
       *[other] { $size } places
    }
teach_add_board = Add this board
teach_change_board = Use this board

## The projector

projector_reveal = Show the answer
projector_previous = Previous
projector_clicker = A clicker turns the questions, and its blank-screen button shows the answer.
projector_hardest = { $place } of { $length } · question { $number } · { $percent }% right

## The answer to a question, for the teacher, or why it has none

solution_outcome = Answer: { $outcome }
solution_value = Answer: { $value }
solution_side =
    { $outcome ->
       *[N] Answer: go first
        [P] Answer: go second
    }
solution_moves =
    { $count ->
        [one] { $count } move of { $moves } wins: { $example }
       *[other] { $count } of { $moves } moves win, such as { $example }
    }
