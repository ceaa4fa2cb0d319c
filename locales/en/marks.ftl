### The mark book.

## The pages

marks_empty = Nothing is here yet. Set a task in Teach, and paste the codes or links that your pupils send.
marks_with_class = { $title } · { $class }
marks_count = { $count } handed in
marks_nobody = Nobody has handed this in yet.
marks_marking = Marking…
marks_other_title = Task with another title
marks_unknown = Unknown task
marks_unknown_note = These codes are kept, but their task has not been seen here. Paste its link above to mark them.
marks_waiting = Waiting to be marked: { $names }.
marks_misfits = Not marked, because the answers do not fit the questions: { $names }.
marks_unreadable = Damaged codes
marks_unreadable_note = These cannot be read. Ask for them again.
marks_left_alone = Part of this mark book is damaged, or from a newer version. That part is left alone, and not shown.
marks_no_name = No name
marks_namesake = { $name } ({ $number })
marks_column = { $asks }: { $board }

## Pasting

marks_paste = Paste codes, a chat or emails here. Each code goes to its own task.
marks_reading = Reading…
marks_added = Added { $count }.
marks_known = Already here: { $count }.
marks_links = Found the link of { $titles }.
marks_damaged = Damaged, so ask again: { $count }.
marks_damaged_alone = “{ $code }”.
marks_damaged_after = “{ $code }”, after “{ $before }”.
marks_newer = It is from a newer version of the game, or its start is mistyped.
marks_more_damaged = And { $count } more.
marks_nothing_found = No code was found.
marks_too_long = That is more than { $most } MB of text, so it was not read. Paste a part of it.
marks_undo = Undo
marks_undone = Undone.

## Where the marks are kept

marks_whose = Is this your own computer? Until you say so, names and marks last only while this tab is open.
marks_own = It is mine: keep the marks
marks_shared = Others use it too
marks_tab_only = Names and marks are kept in this tab only, and go when you close it. Save a backup to take them with you.
marks_visit_only = A board inside another page keeps nothing. Save a backup before you leave or reload.
marks_full = This browser’s storage is full or blocked, so the latest additions are not saved, and a reload would lose them. Save a backup now. Deleting an old page makes room.

## Deleting. A page is one piece of work, as one class did it.

marks_delete_page = Delete this page
marks_delete_page_question = Delete “{ $title }” and its hand-ins ({ $count })? You can undo this until you reload or close the tab.
marks_deleted = Deleted “{ $title }”.
marks_delete = Delete the mark book
marks_delete_question = Delete all your tasks and every hand-in ({ $count }) from this browser? Only a backup can bring them back. Lessons, stars and preferences stay.
marks_delete_yes = Yes, delete them

## The backup

backup_save = Save a backup
backup_open = Open a backup
backup_due = These marks are not in a backup yet. Browsers can clear them: Safari does after seven days without a visit.
backup_opened = The backup has been added to what was here. Nothing was replaced.
backup_marks_wait = To keep its marks, tell the mark book that this computer is yours.
backup_too_large = That file is larger than { $most } MB, which no backup is.
backup_not_one = That file is not a backup from this game, or was saved again in another format.
backup_newer = That backup is from a newer version of the game.
backup_damaged = That backup is damaged: part of it is missing or changed.
backup_nothing_changed = Nothing here was changed.

## The table and its downloads

results_excel = Download for Excel
results_percent = { $percent }%
results_more = Show more ({ $shown } of { $rows })
results_mended = A mark with * is for the board as it was before you changed it.
results_mended_column = Answered before it was changed
results_trust = Codes suit homework. They do not stop a determined cheat.
results_name = Name
results_attempt = Attempt
results_score = Score
results_out_of = Out of
results_mark_column = Question { $number }
results_mistake_column = Wrong answer to { $number }
results_right = Right
results_scored = { $score } of { $length }
results_attempt_number = attempt { $number }
results_later = The totals count each pupil’s earliest attempt.
results_removed = No longer in the task, and so shown last: { $numbers }.
results_renamed = { $names } came from one browser, and may be one pupil. The totals count only the first.
results_hardest = Question { $number } was hardest.
results_took =
    { $count ->
        [one] { $count } pupil took { $places }.
       *[other] { $count } pupils took { $places }.
    }
results_answered =
    { $count ->
        [one] { $count } pupil answered “{ $answer }”.
       *[other] { $count } pupils answered “{ $answer }”.
    }
results_project = Go through the hardest
results_download = Download as CSV
mistake_move = took { $places }
mistake_side =
    { $side ->
       *[first] first
        [second] second
    }
