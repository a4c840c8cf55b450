use crate::LanError;
use crate::limits::MAX_QR_BYTES;
use qrcode::Color;
use serde::Serialize;
use ts_rs::TS;

/// A QR code without its margin: a square of rows, with `1` for a dark module and `0` for a light one.
#[derive(Clone, Debug, Serialize, TS)]
pub struct QrCode {
    pub rows: Vec<String>,
}

impl QrCode {
    pub fn new(text: &str) -> Result<QrCode, LanError> {
        let code = (text.len() <= MAX_QR_BYTES).then(|| qrcode::QrCode::new(text).ok()).flatten();
        let code = code.ok_or_else(|| LanError::BadMessage {
            reason: format!("a QR code holds {MAX_QR_BYTES} bytes at most"),
        })?;
        let row =
            |modules: &[Color]| modules.iter().map(|module| module.select('1', '0')).collect();
        Ok(QrCode { rows: code.to_colors().chunks(code.width()).map(row).collect() })
    }
}
