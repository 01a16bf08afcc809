import { useRouter } from "next/navigation";
import { ApiError } from "@/lib/client/api";

/**
 * Returns a function that waits for a request. If that is refused because a colleague or another tab has changed a
 * class, the page's data is read again, so that the next try starts from what is true now.
 */
export function useSave(): (request: Promise<unknown>) => Promise<void> {
  const router = useRouter();
  return async (request) => {
    try {
      await request;
    } catch (error) {
      if (error instanceof ApiError && (error.status === 409 || error.status === 404)) router.refresh();
      throw error;
    }
  };
}
