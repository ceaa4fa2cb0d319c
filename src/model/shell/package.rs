//! A SCORM 1.2 package: the single file, and a manifest that names it.

use super::{
    Sharing,
    scorm::{SCORE, STATUS, TIME},
    snippet,
};
use crate::model::{activity::Download, homework::checksum, text::Message};

pub fn package(sharing: &Sharing, title: &Message) -> Download {
    let attributes = snippet::attributes(&sharing.link());
    let title = sharing.presentation.language().say_unmarked(title);
    // XML has no way to write these.
    let title =
        title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    let identifier = data_encoding::HEXLOWER.encode(&checksum(attributes.as_bytes()));
    Download::Package {
        manifest: manifest(&identifier, &snippet::escape(&title)),
        attributes: format!(" data-course{attributes}"),
    }
}

/// Open edX warns the teacher about a package in which it cannot find the text `lesson_status`. The
/// page's code is compressed, so the manifest's comment says it.
fn manifest(identifier: &str, title: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="dawsons-kayles-{identifier}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="work" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <!-- index.html reports {STATUS}, {SCORE} and {TIME}. -->
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
