//! The plural form that a number takes: `one`, `few`, `other` and so on.

pub use rules::Plurals;

/// A browser has the rules of every language, so the download needs none.
#[cfg(target_arch = "wasm32")]
mod rules {
    use js_sys::{Array, Intl::PluralRules, Object};

    pub struct Plurals(PluralRules);

    impl Plurals {
        pub fn of(code: &str) -> Self {
            Self(PluralRules::new(&Array::of1(&code.into()), &Object::new()))
        }

        pub fn form(&self, number: u64) -> String {
            self.0.select(number as f64).into()
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod rules {
    use intl_pluralrules::{PluralRuleType::CARDINAL, PluralRules};
    use unic_langid::LanguageIdentifier;

    pub struct Plurals {
        rules: Option<PluralRules>,
        is_arabic: bool,
    }

    impl Plurals {
        pub fn of(code: &str) -> Self {
            let language: LanguageIdentifier = code.parse().unwrap_or_default();
            Self { rules: PluralRules::create(language, CARDINAL).ok(), is_arabic: code == "ar" }
        }

        pub fn form(&self, number: u64) -> String {
            // In Arabic 103 goes with 3, and 111 with 11, but this library's rule stops at 99.
            let number = if self.is_arabic && number % 100 > 2 { number % 100 } else { number };
            let form = self.rules.as_ref().and_then(|rules| rules.select(number).ok());
            form.map_or("other".into(), |it| format!("{it:?}").to_lowercase())
        }
    }
}
