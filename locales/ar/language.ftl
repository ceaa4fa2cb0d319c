### Arabic (Modern Standard), and its glossary. Every file uses these words, and no others, for these things.
###
### skittle       قارورة، قوارير. To knock down is أسقط, and a lone skittle is منفردة
### place         خانة. An empty one is فارغة
### gap           ما بين قارورتين
### row           صف. “A row of 5” is صف طوله 5, which suits every number. A table’s row is سطر
### ring          حلقة
### board         لوحة
### move          حركة. A turn is دور, and the player to move is صاحب الدور
### deal          توزيعة
### Grundy value  قيمة غروندي. “Is worth 2” is قيمته 2
### mex           mex, explained as أصغر عدد غائب. Its boxes are صناديق
### piece, twin   قطعة، توأم. To cancel is ألغى, and to cross out is شطب
### nim-sum       مجموع نيم
### P-position    وضع P
### N-position    وضع N
### misère        اللعب العكسي
### strip         شريط
### question      سؤال
### set           مجموعة. Its seed is بذرة
### task          واجب
### puzzle        لغز
### hand-in code  رمز التسليم
### game graph    مخطط اللعبة. A plot is رسم بياني
### period        دورة
###
### Dawson’s Kayles  كايلز داوسون
### Kayles           كايلز
### Dawson’s Chess   شطرنج داوسون
### Treblecross      تريبل كروس
### Officers         الضباط
### Guiles           غايلز
###
### Play          لعب
### Puzzles       ألغاز
### Learn         تعلّم
### Practice      تدريب
### Explore       استكشاف
### Teach         تدريس
###
### The reader, child or adult, is أنت, in the masculine singular that Arabic uses for an unknown reader.
### Most buttons are verbal nouns, which have no gender. Vowel marks are only where they prevent a misreading.
### Digits are Western. A message that is put inside another takes its direction from its first letter,
### so that must be Arabic, or a right-to-left mark.
###
### Sources of terms:
### - The abstract of a paper on Nim from the Faculty of Science, Albaath University, Homs,
###   https://discovery.researcher.life/article/-/1ea6475c4b053f21a5956264e598a2ae : نيم. It has أعداد غراندي for
###   Grundy values and الحد الأدنى المستبعد for mex, where this translation has simpler words.
### The other terms, and the names of the games, are the model’s.
###
### Model-translated, and not checked by a native speaker.

# Notation between these two keeps its left-to-right order inside an Arabic sentence.
# -ltr opens a left-to-right isolate, and -end closes it. Both are invisible.
-ltr = { "\u2066" }
-end = { "\u2069" }

language_name = العربية
language_direction = rtl
language_note = هذه الترجمة من إعداد نموذج ذكاء اصطناعي، ولم يراجعها ناطقون أصليون بالعربية.

verbatim = { $text }
sentence_separator = { " " }
# The mark after the comma keeps a list of bare numbers running from the right.
list_separator = { "،\u200F " }
list_ending = { $most } و{ $last }
list_either = { $most } أو { $last }
list_either_phrases = { $most }، أو { $last }
# Without the noun, this would say how many fall and not which.
list_span = القوارير { $first }–{ $last }
