//! Turns the table of settings into `Setting`, `Route` and a struct for each part of a route.

macro_rules! settings {
    ($(
        $(#[$doc:meta])* $part:ident: $Part:ident {
            $($Name:ident => $field:ident: $Type:ty = $default:expr $(, opens $View:ident)?;)+
        }
    )+) => {
        /// The name of a setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        pub enum Setting { $($($Name,)+)+ }

        impl Setting {
            /// The view that it belongs to, if only one.
            pub fn view(self) -> Option<View> {
                match self { $($($(Self::$Name => Some(View::$View),)?)+)+ _ => None }
            }

            pub fn is_free_text(self) -> bool {
                match self { $($(Self::$Name => <$Type>::IS_FREE_TEXT,)+)+ }
            }

            /// Whether this text stands for the default.
            pub fn is_blank(self, text: &str) -> bool {
                match self { $($(Self::$Name => <$Type>::is_blank(text),)+)+ }
            }
        }

        /// All that a link or a tag says, in parts. `Route::read` and `Route::write` are in `route.rs`.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Route { $(pub $part: $Part,)+ }

        impl Route {
            /// A bad value changes nothing.
            pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), Message> {
                match setting { $($(Setting::$Name)|+ => self.$part.set(setting, text),)+ }
            }

            /// As a link writes the setting. It is empty for a value that is left out.
            pub fn text(&self, setting: Setting) -> String {
                match setting { $($(Setting::$Name => self.$part.$field.write(),)+)+ }
            }

            pub fn copy(&mut self, setting: Setting, from: &Self) {
                match setting { $($(Setting::$Name => self.$part.$field.clone_from(&from.$part.$field),)+)+ }
            }

            pub fn is_default(&self, setting: Setting) -> bool {
                match setting { $($(Setting::$Name => self.$part.$field == $default,)+)+ }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq)]
            pub struct $Part { $(pub $field: $Type,)+ }

            impl Default for $Part {
                fn default() -> Self { Self { $($field: $default,)+ } }
            }

            impl $Part {
                pub const SETTINGS: &[Setting] = &[$(Setting::$Name,)+];

                /// A bad value, or another part's setting, changes nothing.
                pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), Message> {
                    match setting {
                        $(Setting::$Name if setting.is_blank(text) => self.$field = $default,)+
                        $(Setting::$Name => self.$field = Value::read_mended(text)?,)+
                        _ => {}
                    }
                    Ok(())
                }
            }
        )+
    };
}

pub(super) use settings;
