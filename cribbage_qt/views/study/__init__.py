"""Study: any hand or position, with what each move is worth and why."""
