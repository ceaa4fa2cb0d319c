### The mark book.

## The pages

marks_empty = لا شيء هنا بعد. أعدّ واجبًا في قسم «تدريس»، ثم الصق الرموز أو الروابط التي يرسلها تلاميذك.
marks_with_class = { $title } · { $class }
marks_count = التسليمات: { $count }
marks_nobody = لم يسلّم أحد هذا العمل بعد.
marks_marking = جارٍ التصحيح…
marks_other_title = واجب بعنوان آخر
marks_unknown = واجب غير معروف
marks_unknown_note = هذه الرموز محفوظة، لكن واجبها غير معروف هنا. الصق رابطه في الأعلى لتصحيحها.
marks_waiting = في انتظار التصحيح: { $names }.
marks_misfits = لم يُصحَّح لأن الإجابات لا تناسب الأسئلة: { $names }.
marks_unreadable = رموز تالفة
marks_unreadable_note = تتعذر قراءتها. اطلبها من جديد.
marks_left_alone = جزء من هذا السجل تالف أو من إصدار أحدث. سنتركه كما هو ولن نعرضه.
marks_no_name = بلا اسم
marks_namesake = { $name } ({ $number })
marks_column = { $asks }: { $board }

## Pasting

marks_paste = الصق هنا رموزًا أو محادثة أو رسائل. يذهب كل رمز إلى واجبه.
marks_reading = جارٍ القراءة…
marks_added = أُضيف: { $count }.
marks_known = موجود من قبل: { $count }.
marks_links = عُثر على رابط: { $titles }.
marks_damaged = تالف، فاطلبه من جديد: { $count }.
marks_damaged_alone = «{ $code }».
marks_damaged_after = «{ $code }»، بعد «{ $before }».
marks_newer = إنه من إصدار أحدث من اللعبة، أو في بدايته خطأ في الكتابة.
marks_more_damaged = والباقي: { $count }.
marks_nothing_found = لم يُعثر على أي رمز.
marks_too_long = حجم النص أكبر من { $most } ميغابايت، فلم يُقرأ. الصق جزءًا منه.
marks_undo = تراجع
marks_undone = تم التراجع.

## Where the marks are kept

marks_whose = هل هذا حاسوبك الخاص؟ إلى أن تؤكد ذلك، تبقى الأسماء والدرجات ما دامت علامة التبويب هذه مفتوحة فقط.
marks_own = إنه لي: احتفظ بالدرجات
marks_shared = يستخدمه آخرون أيضًا
marks_tab_only = تُحفظ الأسماء والدرجات في علامة التبويب هذه فقط، وتزول عند إغلاقها. احفظ نسخة احتياطية لتأخذها معك.
marks_visit_only = اللوحة داخل صفحة أخرى لا تحفظ شيئًا. احفظ نسخة احتياطية قبل المغادرة أو إعادة التحميل.
marks_full = مساحة التخزين في المتصفح ممتلئة أو محظورة، فلم تُحفظ آخر الإضافات وستضيع عند إعادة التحميل. احفظ نسخة احتياطية الآن. حذف صفحة قديمة يحرر مساحة.

## Deleting. A page is one piece of work, as one class did it.

marks_delete_page = حذف هذه الصفحة
marks_delete_page_question = أتريد حذف «{ $title }» وتسليماته ({ $count })؟ يمكنك التراجع إلى أن تعيد تحميل علامة التبويب أو تغلقها.
marks_deleted = حُذفت «{ $title }».
marks_delete = حذف السجل
marks_delete_question = هل تريد حذف كل واجباتك وكل التسليمات ({ $count }) من هذا المتصفح؟ لن تعيدها إلا نسخة احتياطية. تبقى الدروس والنجوم والتفضيلات.
marks_delete_yes = نعم، احذفها

## The backup

backup_save = حفظ نسخة احتياطية
backup_open = فتح نسخة احتياطية
backup_due = هذه الدرجات ليست في نسخة احتياطية بعد. قد يمسحها المتصفح: يفعل Safari ذلك بعد سبعة أيام بلا زيارة.
backup_opened = أُضيفت النسخة الاحتياطية إلى ما كان هنا. لم يُستبدل شيء.
backup_marks_wait = للاحتفاظ بدرجاتها، أكّد في سجل الدرجات أن هذا الحاسوب لك.
backup_too_large = حجم هذا الملف أكبر من { $most } ميغابايت، ولا توجد نسخة احتياطية بهذا الحجم.
backup_not_one = هذا الملف ليس نسخة احتياطية من هذه اللعبة، أو أُعيد حفظه بصيغة أخرى.
backup_newer = هذه النسخة الاحتياطية من إصدار أحدث من اللعبة.
backup_damaged = هذه النسخة الاحتياطية تالفة: جزء منها ناقص أو معدَّل.
backup_nothing_changed = لم يتغير شيء هنا.

## The table and its downloads

results_excel = تنزيل لبرنامج Excel
results_percent = { $percent }٪
results_more = عرض المزيد ({ $shown } من { $rows })
results_mended = الدرجة التي عليها * تخص اللوحة كما كانت قبل تغييرها.
results_mended_column = أُجيب عنه قبل تغييره
results_trust = الرموز تناسب الواجبات المنزلية، لكنها لا تمنع من يصر على الغش.
results_name = الاسم
results_attempt = المحاولة
results_score = الدرجة
results_out_of = من أصل
results_mark_column = السؤال { $number }
results_mistake_column = الإجابة الخاطئة عن { $number }
results_right = الصحيح
results_scored = { $score } من { $length }
results_attempt_number = المحاولة { $number }
results_later = تُحسب في المجاميع أقدم محاولة لكل تلميذ.
results_removed = لم تعد في الواجب، ولذلك تظهر في الآخر: { $numbers }.
results_renamed = وصلت { $names } من متصفح واحد، وقد تكون لتلميذ واحد. تُحسب الأولى فقط في المجاميع.
results_hardest = كان السؤال { $number } هو الأصعب.
results_took =
    { $count ->
        [zero] لا أحد أسقط { $places }.
        [one] تلميذ واحد أسقط { $places }.
        [two] تلميذان أسقطا { $places }.
        [few] { $count } تلاميذ أسقطوا { $places }.
        [many] { $count } تلميذًا أسقطوا { $places }.
       *[other] { $count } تلميذ أسقطوا { $places }.
    }
results_answered =
    { $count ->
        [zero] لم يُجب أحد: «{ $answer }».
        [one] أجاب تلميذ واحد: «{ $answer }».
        [two] أجاب تلميذان: «{ $answer }».
        [few] أجاب { $count } تلاميذ: «{ $answer }».
        [many] أجاب { $count } تلميذًا: «{ $answer }».
       *[other] أجاب { $count } تلميذ: «{ $answer }».
    }
results_project = مراجعة الأصعب
results_download = تنزيل بصيغة CSV
mistake_move = إسقاط { $places }
mistake_side =
    { $side ->
       *[first] أولًا
        [second] ثانيًا
    }
