/** The address for links that leave this computer, without a closing slash, if the installation names one. */
export function publicUrl(): string | undefined {
  return process.env.PUBLIC_URL?.trim().replace(/\/+$/, "") || undefined;
}
