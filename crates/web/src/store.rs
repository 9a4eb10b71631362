//! The browser's storage as the app's.

use std::io;

use masmorra_scene::Storage;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const STORE: &str = "export interface Store {
    names(): string[];
    get(name: string): string | undefined;
    set(name: string, text: string): 'done' | 'full' | 'denied';
    delete(name: string): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Texts by name. None of its methods throws.
    #[wasm_bindgen(typescript_type = "Store")]
    pub type Store;

    #[wasm_bindgen(method)]
    fn names(this: &Store) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn get(this: &Store, name: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn set(this: &Store, name: &str, text: &str) -> String;
    #[wasm_bindgen(method)]
    fn delete(this: &Store, name: &str);
}

impl Storage for Store {
    fn list(&mut self, folder: &str) -> Vec<String> {
        self.names()
            .iter()
            .filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/'))
            .map(str::to_owned)
            .collect()
    }

    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        Ok(self.get(name))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        match self.set(name, text).as_str() {
            "done" => Ok(()),
            "full" => Err(io::ErrorKind::StorageFull.into()),
            _ => Err(io::ErrorKind::PermissionDenied.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        if self.get(to).is_some() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let text = self.get(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text).map(|()| self.delete(from))
    }

    fn remove(&mut self, name: &str) {
        self.delete(name);
    }

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}
