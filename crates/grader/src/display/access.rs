//! Where an X server listens, and the key that it asks for.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use masmorra_process::{ConfineError, Confinement, PrivateFolder, io_cause};
use x11rb::reexports::x11rb_protocol::parse_display::ConnectAddress;
use x11rb::rust_connection::{DefaultStream, RustConnection};

use crate::error::{GradeError, Result};
use crate::scratch::private_folder;

const AUTHORITY_FILE: &str = "Xauthority";

/// An X server's key: the name of its protocol, and its bytes. Both are empty if the server needs none.
#[derive(Default)]
pub(super) struct Cookie {
    pub(super) protocol: Vec<u8>,
    pub(super) data: Vec<u8>,
}

/// All that a program needs to use a local X server.
pub(super) struct Access {
    number: u16,
    cookie: Cookie,
    authority_folder: PrivateFolder,
    /// The programs' `XDG_RUNTIME_DIR`.
    folder: PathBuf,
}

impl Access {
    /// Keeps the cookie in a file that other users cannot read. That is not in `folder`, where a game may write.
    pub(super) fn new(number: u16, cookie: Cookie, folder: &Path) -> Result<Self> {
        let access = Self { number, cookie, authority_folder: private_folder()?, folder: folder.to_owned() };
        fs::write(access.authority_path(), access.cookie.to_authority_entry())
            .map_err(GradeError::Scratch)?;
        Ok(access)
    }

    pub(super) fn number(&self) -> u16 {
        self.number
    }

    pub(super) fn authority_path(&self) -> PathBuf {
        self.authority_folder.path().join(AUTHORITY_FILE)
    }

    pub(super) fn connect(&self) -> Result<RustConnection> {
        let address = ConnectAddress::Socket(socket_path(self.number));
        let (stream, _) =
            DefaultStream::connect(&address).map_err(|error| GradeError::Display(io_cause(&error)))?;
        let protocol = self.cookie.protocol.clone();
        let data = self.cookie.data.clone();
        Ok(RustConnection::connect_to_stream_with_auth_info(stream, 0, protocol, data)?)
    }

    pub(super) fn admit(&self, confinement: &mut Confinement) -> std::result::Result<(), ConfineError> {
        confinement.allow_display(Path::new(&socket_path(self.number)), &self.cookie.to_authority_entry())
    }

    /// Leaves `command` this display and no other.
    pub(super) fn confine(&self, command: &mut Command) {
        command.env("DISPLAY", format!(":{}", self.number)).env("XAUTHORITY", self.authority_path());
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").env("XDG_SESSION_TYPE", "x11");
        // Some libraries look there for a Wayland socket even when no variable names one.
        command.env("XDG_RUNTIME_DIR", &self.folder);
    }
}

impl Cookie {
    /// An Xauthority record that holds for any host and display.
    fn to_authority_entry(&self) -> Vec<u8> {
        const ANY_FAMILY: u16 = 0xffff;
        let address: &[u8] = b"";
        let number: &[u8] = b"";
        let mut entry = ANY_FAMILY.to_be_bytes().to_vec();
        for field in [address, number, &self.protocol, &self.data] {
            entry.extend((field.len() as u16).to_be_bytes());
            entry.extend(field);
        }
        entry
    }
}

pub(super) fn socket_path(number: u16) -> String {
    format!("/tmp/.X11-unix/X{number}")
}
