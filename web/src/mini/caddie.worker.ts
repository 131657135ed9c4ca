import { serve } from "../background";
import { caddie } from "./caddie";

serve(caddie);
