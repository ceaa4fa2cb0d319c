verbatim = { $text }
sentence_separator = { " " }
# The mark after the comma keeps a list of bare numbers running from the right.
list_separator = { "،\u200F " }
list_ending = { $most } و{ $last }
list_either = { $most } أو { $last }
list_either_phrases = { $most }، أو { $last }
# Without the noun, this would say how many fall and not which.
list_span = القوارير { $first }–{ $last }

window_title = { $part } · { $game }
header_menu = القائمة
full_screen = ملء الشاشة
dialog_close = إغلاق
problems_dismiss = إخفاء
copy_done = تم النسخ.
copy_refused = استخدام الحافظة غير مسموح هنا. النص محدَّد، فانسخه بنفسك.

settings_title = الإعدادات
settings_kept = يحفظ هذا المتصفح دروسك ونجومك وتدريباتك، والمظهر والصفوف والسرعة والصوت واللغة والخصم. أما اللعبة والنهاية والتحليل فتتبع الرابط.
settings_kept_unreadable = ما حفظه هذا المتصفح تالف أو من إصدار أحدث. سنتركه كما هو، لذلك قد لا يُحفظ عملك الجديد.
settings_forget = مسح التفضيلات والتقدم
settings_forget_question = هل تريد مسح كل الدروس والنجوم والواجبات المبدوءة والتفضيلات من هذا المتصفح؟ لن تعيدها إلا نسخة احتياطية. تبقى واجبات المعلم وسجل درجاته.
settings_game_restarted = بدأت الجولة في قسم «لعب» من جديد بالقواعد الجديدة. زر «تراجع» هناك يعيد الجولة السابقة.
settings_forget_no = احتفظ بها
settings_forget_yes = نعم، امسحها

refused_save = رفض هذا المتصفح حفظ عملك. سيبقى حتى تعيد تحميل الصفحة أو تغلقها.
refused_course = منصتك التعليمية لا تستقبل الدرجات هنا. ما زال بإمكانك أن تكمل وتسلّم رمزًا. لا تغلق هذه الصفحة قبل ذلك.
refused_print = الطباعة محظورة في هذا الإطار. انسخ الرابط من «إرسال» إلى علامة تبويب جديدة، واطبع من هناك.
refused_download = إن لم يُحفظ أي ملف، فالتنزيل محظور في هذا الإطار. انسخ الرابط من «إرسال» إلى علامة تبويب جديدة، ونزّل من هناك.

share_title = إرسال
share_more = خيارات أخرى
share_start = لوحة البداية
share_game = هذه اللعبة
share_board = يفتح هذا الرابط هذه اللوحة جاهزة للعب.
share_as_it_stands = يفتح هذا الرابط اللعبة كما هي الآن.
share_turn =
    { $player ->
       *[first] يعرض هذا الرابط الحركة على { $places }، وأن الدور للاعب 1.
        [second] يعرض هذا الرابط الحركة على { $places }، وأن الدور للاعب 2.
    }
share_puzzle = يفتح هذا الرابط ما كنت تشاهده: اللغز أو سُلّم الألغاز.
share_lesson = يفتح هذا الرابط ما كنت تشاهده: الدرس أو قائمة الدروس.
share_practice = كل من يفتح هذا الرابط يحصل على الأسئلة نفسها.
share_table = يفتح هذا الرابط الجدول كما تركته.
share_task = كل من يفتح هذا الرابط يحصل على هذا الواجب، ويسلّم رمزًا في النهاية.
share_teach = يفتح هذا الرابط قسم «تدريس». لمشاركة واجب، أضف سؤالًا أولًا.
share_lock = قفل التحليل
share_lock_note = يخفي القفل التلميحات والتحليل والجدول. وهو قائم على الثقة: فتعديل الرابط يلغيه.
share_language = الفتح بالعربية دائمًا
share_language_note = وإلا ظهرت لكل شخص لغة متصفحه.
share_local = هذا العنوان لا يُفتح إلا على هذا الحاسوب. ليصل الآخرون إلى اللعبة، نزّلها في ملف واحد أو انشرها على موقع.
share_link = الرابط
share_copy_link = نسخ الرابط
share_send_link = إرسال الرابط
share_copied = تم النسخ. الصقه في رسالة.
share_not_sent = الإرسال والنسخ محظوران هنا. حدّد الرابط وانسخه بنفسك.
share_qr = رمز QR للرابط
share_qr_too_long = هذا الرابط أطول من أن يتسع له رمز QR.
share_no_page = ليس لهذه النسخة عنوان عام يشير إليه الرابط. أرسل الترميز، أو اللعبة كلها في ملف واحد.
share_notation = الترميز
share_copy_notation = نسخ الترميز
share_download = تنزيل في ملف واحد
share_picture = صورة
share_save_svg = حفظ بصيغة SVG
share_save_png = حفظ بصيغة PNG

embed_open = تضمين في صفحة ويب
embed_label = الاسم لقارئات الشاشة
embed_asks = السؤال
embed_asks_nothing = بلا سؤال: لعب فقط
embed_colours = الألوان، للوسم
embed_colour =
    { $part ->
       *[felt] القماش
        [frame] الحافة
        [lane] المسارات
        [skittle] القوارير
        [label] التسميات
    }
embed_tag = الوسم
embed_tag_title = الوسم: لموقع يسمح بالنصوص البرمجية
embed_copy_tag = نسخ الوسم
embed_iframe = الإطار المضمّن
embed_iframe_title = الإطار المضمّن: لموقع لا يسمح بها
embed_copy_iframe = نسخ الإطار
embed_address = العنوان
embed_address_title = العنوان: لرابط عادي
embed_copy_address = نسخ العنوان
embed_download = تنزيل بهذه الإعدادات
embed_preview = معاينة
embed_who_wins =
    { $player ->
       *[you] مع أفضل لعب، يفوز قارئك في هذه اللوحة.
        [computer] مع أفضل لعب، يفوز الحاسوب في هذه اللوحة.
        [first] مع أفضل لعب، يفوز اللاعب 1 في هذه اللوحة.
        [second] مع أفضل لعب، يفوز اللاعب 2 في هذه اللوحة.
    }
embed_title = كايلز داوسون
embed_fallback = { $title }: تحتاج هذه اللوحة إلى JavaScript.

about_title = عن اللعبة
about_rules_title = القواعد
about_rules = تقف القوارير في خانات مرقمة على دائرة، ويلعب لاعبان بالتناوب. كل حركة تُسقط قارورتين متجاورتين، والخانة الأخيرة تجاور الأولى. من يلعب الحركة الأخيرة يفوز.
about_controls = اضغط بين قارورتين، أو اختر قارورة ثم جارتها. وفي لوحة المفاتيح، تنقلك الأسهم بين الحركات، وينفّذ مفتاح الإدخال الحركة. ويغيّر المفتاحان + و− عدد الخانات.
about_history_title = من أين جاءت؟
about_history = وضع هنري دوديني لغزًا عن إسقاط القوارير وسمّاه «كايلز». وفي ثلاثينيات القرن العشرين طرح ت. ر. داوسون لغزًا عن صفين من بيادق الشطرنج، يُعرف اليوم باسم «شطرنج داوسون». أما هذه اللعبة، قريبتهما، فسُمّيت لاحقًا. وفي عام 1956 أعطى ريتشارد غاي وسيدريك سميث كل صف عددًا هو قيمة غروندي له، وبرهنا أن هذه الأعداد تتكرر في النهاية بدورة طولها 34.
about_values = قيم هذه اللعبة هي قيم «شطرنج داوسون» مزاحة بمقدار واحد: فقيمة صف طوله { -ltr }n + 1{ -end } هنا تساوي قيمة صف طوله n هناك. ويعتمد الحاسوب في لعبه على هذه القيم. أما اللعب على دائرة فمأخوذ من برنامج ألكسندر بوغومولني في موقع { -ltr }Cut the Knot{ -end }.
about_variants_title = طرق أخرى للعب
about_variants = في الإعدادات لعبتان شقيقتان. في «كايلز» تُسقط قارورة واحدة أو قارورتين متجاورتين. وفي «شطرنج داوسون» تسقط القارورة مع ما يجاورها من قوارير واقفة. ويمكن لعب كل لعبة بحيث يخسر صاحب الحركة الأخيرة، كما في لغز داوسون الأصلي. وهذا ما يسمى «اللعب العكسي».
about_reading_title = لمزيد من القراءة
about_winning_ways = إلوين بيرلكامب وجون كونواي وريتشارد غاي، { -ltr }Winning Ways for Your Mathematical Plays{ -end }، المجلد 1.
about_fair_game = ريتشارد غاي، { -ltr }Fair Game: How to Play Impartial Combinatorial Games{ -end }.
