### What surrounds every view.

window_title = { $part } · { $game }
header_menu = Menu
full_screen = Full screen
dialog_close = Close
problems_dismiss = Dismiss
copy_done = Copied.
copy_refused = The clipboard is not allowed here. The text is selected: copy it yourself.

## Settings

settings_title = Settings
settings_kept = This browser keeps your lessons, stars and practice, and your theme, rows, pace, sound, language and opponent. The game, ending and analysis belong to the link.
settings_kept_unreadable = What this browser has kept is damaged, or from a newer version. It is left alone, so new work may not be saved.
settings_forget = Forget preferences and progress
settings_forget_question = Forget every lesson, star, answer and preference in this browser? Only a backup can bring them back. A teacher’s tasks and mark book stay.
settings_game_restarted = The game in Play has started again under the new rules. Undo in Play brings the old one back.
settings_forget_no = Keep them
settings_forget_yes = Yes, forget them

## What the browser would not do

refused_save = This browser would not save your work. It lasts until you reload or close the page.
refused_course = Your course system is not taking scores here. You can still finish, and hand in a code. Do not close this page before then.
refused_print = Printing is blocked in this frame. Copy the link from Send into a new tab, and print there.
refused_download = That file could not be made. Check the connection, or choose what to save again.
refused_language = That language could not be loaded. Check the connection, and choose it again.
download_in_frame = If no file was saved, downloads are blocked in this frame. Copy the link from Send into a new tab, and download there.

## Send

share_title = Send
share_more = More choices
share_start = The starting board
share_game = This game
share_board = This link opens this board, ready to play.
share_as_it_stands = This link opens the game as it stands.
share_turn =
    { $player ->
       *[first] This link shows the move on { $places }, and that it is Player 1’s turn.
        [second] This link shows the move on { $places }, and that it is Player 2’s turn.
    }
share_puzzle = This link opens the puzzle, or the ladder, that you were looking at.
share_lesson = This link opens the lesson, or the list, that you were looking at.
share_practice = Everyone who opens this link gets the same questions.
share_table = This link opens the table as you left it.
share_task = Everyone who opens this link gets this task, and hands in a code at the end.
share_teach = This link opens Teach. Add a question first to share a task.
share_lock = Lock analysis away
share_lock_note = Locking removes hints, analysis and the table. It is a courtesy: editing the link undoes it.
# Name the language of this folder.
share_language = Always open in English
share_language_note = Otherwise each person gets their own browser’s language.
share_local = This address opens only on this computer. For other people, download the game as one file, or publish it on a site.
share_link = Link
share_copy_link = Copy link
share_send_link = Send link
share_copied = Copied. Paste it into a message.
share_not_sent = Sending and copying are blocked here. Select the link, and copy it yourself.
share_qr = QR code of the link
share_qr_too_long = This link is too long for a QR code.
share_no_page = This copy has no public address to link to. Send the notation, or the whole game as one file.
share_notation = Notation
share_copy_notation = Copy notation
share_download = Download as one file
share_picture = Picture
share_save_svg = Save as SVG
share_save_png = Save as PNG

## Embedding

embed_open = Embed in a web page
embed_leave = Send a link instead
embed_label = Name for screen readers
embed_asks = Question
embed_colours = Colours, for the tag
embed_colour =
    { $part ->
       *[felt] Felt
        [frame] Frame
        [lane] Lanes
        [skittle] Skittles
        [label] Labels
    }
embed_tag = Tag
embed_tag_title = Tag: for a site that allows scripts
embed_copy_tag = Copy tag
embed_iframe = Iframe
embed_iframe_title = Iframe: for one that does not
embed_copy_iframe = Copy iframe
embed_address = Address
embed_address_title = Address: for a plain link
embed_copy_address = Copy address
embed_download = Download with these settings
embed_preview = Preview
embed_who_wins =
    { $player ->
       *[you] With best play, your reader wins this board.
        [computer] With best play, the computer wins this board.
        [first] With best play, Player 1 wins this board.
        [second] With best play, Player 2 wins this board.
    }
# These two go into the snippet that an author pastes.
embed_title = Dawson's Kayles
embed_fallback = { $title }: this board needs JavaScript.
embed_kind =
    { $kind ->
       *[game] A game
        [question] A question
        [replay] A replay
        [figure] A figure
    }
embed_recording = Play both sides here
embed_caption =
    { $number ->
        [0] Caption for the start, in the tag
       *[other] Caption for move { $number }, in the tag
    }
embed_marks = Point at, as in 3,9-10

## About

about_title = About
about_rules_title = The rules
about_rules = Skittles stand at numbered places on a circle. Two players take turns. A move knocks down two skittles that stand side by side, and the last place is next to the first. Whoever makes the last move wins.
about_controls = Click or tap the gap between two skittles, or pick one skittle and then its neighbour. With a keyboard, the arrows walk through the moves and Enter plays one. The + and − keys change the number of places.
about_history_title = Where it comes from
about_history = Henry Dudeney made a puzzle of knocking down skittles, and called it Kayles. In the 1930s T. R. Dawson posed one about two lines of chess pawns, now called Dawson’s Chess. This game, their cousin, was named later. In 1956 Richard Guy and Cedric Smith gave each row a number, its Grundy value, and proved that the numbers end up repeating every 34.
about_values = This game has the values of Dawson’s Chess, shifted by one: a row of n + 1 skittles here is worth the same as n there. The computer plays from those values. Playing on a circle follows Alexander Bogomolny’s applet at Cut the Knot.
about_variants_title = Other ways to play
about_variants = Settings has two sister games. In Kayles you knock down one skittle or two neighbours. In Dawson’s Chess a skittle falls with its standing neighbours. Each can be played so that the last move loses, as Dawson first asked. That is called misère play.
about_reading_title = Further reading
about_winning_ways = Elwyn Berlekamp, John Conway and Richard Guy, Winning Ways for Your Mathematical Plays, volume 1.
about_fair_game = Richard Guy, Fair Game: How to Play Impartial Combinatorial Games.
